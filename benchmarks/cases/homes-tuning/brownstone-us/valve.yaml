---
category: valve
tests:
- sentences:
  - The tree out front has had enough to drink, it's running onto the sidewalk
  setup:
    valve.street_tree_water:
      state: open
      attributes:
        current_position: 100
    valve.tomato_drip_line:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.street_tree_water:
      state: closed
  ignore_changes:
    valve.street_tree_water:
    - current_position
- sentences:
  - Open the tomato drip line to 35 percent
  setup:
    valve.tomato_drip_line:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.tomato_drip_line:
      state: open
      attributes:
        current_position: 35
