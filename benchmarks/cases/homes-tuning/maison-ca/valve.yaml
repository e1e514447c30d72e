---
category: valve
tests:
- sentences:
  - The pool is full, stop filling it
  setup:
    valve.pool_fill_valve:
      state: open
      attributes:
        current_position: 100
    valve.sprinkler_valve:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.pool_fill_valve:
      state: closed
  ignore_changes:
    valve.pool_fill_valve:
    - current_position
- sentences:
  - I only want the sprinkler valve half open
  setup:
    valve.sprinkler_valve:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.sprinkler_valve:
      state: open
      attributes:
        current_position: 50
