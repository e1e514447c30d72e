---
category: valve
tests:
- sentences:
  - The vegetable garden's had a good enough soak, cut its water
  setup:
    valve.veggie_patch_tap:
      state: open
      attributes:
        current_position: 100
    valve.fernery_misters:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.veggie_patch_tap:
      state: closed
  ignore_changes:
    valve.veggie_patch_tap:
    - current_position
- sentences:
  - Open the fernery misters to 40 percent
  setup:
    valve.fernery_misters:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.fernery_misters:
      state: open
      attributes:
        current_position: 40
