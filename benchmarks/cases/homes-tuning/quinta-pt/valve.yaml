---
category: valve
tests:
- sentences:
  - The lemons have had enough water, shut their irrigation off
  setup:
    valve.lemon_tree_irrigation:
      state: open
      attributes:
        current_position: 100
    valve.olive_tree_irrigation:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.lemon_tree_irrigation:
      state: closed
  ignore_changes:
    valve.lemon_tree_irrigation:
    - current_position
- sentences:
  - Open the valve for the olives three quarters of the way
  setup:
    valve.lemon_tree_irrigation:
      state: closed
      attributes:
        current_position: 0
    valve.olive_tree_irrigation:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.olive_tree_irrigation:
      state: open
      attributes:
        current_position: 75
