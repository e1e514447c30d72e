---
category: switch
tests:
- sentences:
  - Fire up the coffee maker
  setup:
    switch.espresso_machine:
      state: 'off'
  expect_changes:
    switch.espresso_machine:
      state: 'on'
- sentences:
  - The car's full so you can switch its charger off
  setup:
    switch.car_charger:
      state: 'on'
  expect_changes:
    switch.car_charger:
      state: 'off'
- sentences:
  - Turn off the fish tank pump
  setup:
    switch.aquarium_pump:
      state: 'on'
    switch.dehumidifier:
      state: 'on'
  expect_changes:
    switch.aquarium_pump:
      state: 'off'
