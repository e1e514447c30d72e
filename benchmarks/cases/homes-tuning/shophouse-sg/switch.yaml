---
category: switch
tests:
- sentences:
  - Switch off the rice cooker
  setup:
    switch.rice_cooker:
      state: 'on'
    switch.espresso_machine:
      state: 'on'
  expect_changes:
    switch.rice_cooker:
      state: 'off'
- sentences:
  - Would you fire up the coffee maker? I've barely slept
  setup:
    switch.espresso_machine:
      state: 'off'
    switch.rice_cooker:
      state: 'off'
  expect_changes:
    switch.espresso_machine:
      state: 'on'
- sentences:
  - I'm done cleaning the filter, the fish pond pump can go back on now
  setup:
    switch.koi_pond_pump:
      state: 'off'
    valve.pond_top_up_valve:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    switch.koi_pond_pump:
      state: 'on'
