---
category: switch
tests:
- sentences:
  - The car's finished charging, cut the power to the charger
  setup:
    switch.car_charger:
      state: 'on'
    light.garage_tube_light:
      state: 'on'
  expect_changes:
    switch.car_charger:
      state: 'off'
- sentences:
  - Fire up the coffee maker for me
  setup:
    switch.espresso_machine:
      state: 'off'
  expect_changes:
    switch.espresso_machine:
      state: 'on'
- sentences:
  - That fountain is getting on my nerves, make it stop
  setup:
    switch.fountain_pump:
      state: 'on'
    light.festoon_lights:
      state: 'on'
  expect_changes:
    switch.fountain_pump:
      state: 'off'
