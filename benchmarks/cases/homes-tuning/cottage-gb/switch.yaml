---
category: switch
tests:
- sentences:
  - There's no hot water in the tank and I want a bath, can you get some heating up
  setup:
    switch.immersion_heater:
      state: 'off'
  expect_changes:
    switch.immersion_heater:
      state: 'on'
- sentences:
  - The washing in the scullery is dry now, no need to keep the dehumidifier running
  setup:
    switch.dehumidifier:
      state: 'on'
    light.scullery_light:
      state: 'on'
  expect_changes:
    switch.dehumidifier:
      state: 'off'
- sentences:
  - Switch off the electric blanket
  setup:
    switch.electric_blanket:
      state: 'on'
    switch.immersion_heater:
      state: 'on'
  expect_changes:
    switch.electric_blanket:
      state: 'off'
