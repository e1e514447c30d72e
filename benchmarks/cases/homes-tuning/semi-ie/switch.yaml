---
category: switch
tests:
- sentences:
  - There's no hot water for the bath, get the tank heating
  setup:
    switch.immersion:
      state: 'off'
  expect_changes:
    switch.immersion:
      state: 'on'
- sentences:
  - The car has enough in it to get to Galway, you can stop charging it
  setup:
    switch.car_charger:
      state: 'on'
    switch.dehumidifier:
      state: 'on'
  expect_changes:
    switch.car_charger:
      state: 'off'
- sentences:
  - Turn on the dehumidifier
  setup:
    switch.dehumidifier:
      state: 'off'
  expect_changes:
    switch.dehumidifier:
      state: 'on'
