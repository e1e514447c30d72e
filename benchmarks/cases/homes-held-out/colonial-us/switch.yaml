---
category: switch
tests:
- sentences:
  - The air's so dry in the baby's room that he's coughing, get some mist going for him
  setup:
    switch.humidifier:
      state: 'off'
    switch.dehumidifier:
      state: 'off'
  expect_changes:
    switch.humidifier:
      state: 'on'
- sentences:
  - I just poured the last cup, so the coffee pot doesn't need to stay on
  setup:
    switch.coffee_maker:
      state: 'on'
    switch.window_candles:
      state: 'on'
  expect_changes:
    switch.coffee_maker:
      state: 'off'
- sentences:
  - Switch on the window candles
  setup:
    switch.window_candles:
      state: 'off'
  expect_changes:
    switch.window_candles:
      state: 'on'
