---
category: switch
tests:
- sentences:
  - Get the coffee maker warming up for me
  setup:
    switch.espresso_machine:
      state: 'off'
  expect_changes:
    switch.espresso_machine:
      state: 'on'
- sentences:
  - The scooter's battery is full, so cut its charger
  setup:
    switch.scooter_charger:
      state: 'on'
    switch.dehumidifier:
      state: 'on'
  expect_changes:
    switch.scooter_charger:
      state: 'off'
