---
category: valve
tests:
- sentences:
  - The lemon tree has had enough water now
  setup:
    valve.lemon_tree_irrigation:
      state: open
      attributes:
        current_position: 100
    valve.herb_bed_irrigation:
      state: open
      attributes:
        current_position: 100
    valve.water_main:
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
  - A pipe has burst, shut off the mains water!
  setup:
    valve.water_main:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.water_main:
      state: closed
  ignore_changes:
    valve.water_main:
    - current_position
