---
category: valve
tests:
- sentences:
  - The grass has had enough water, shut that off but keep the veges going
  setup:
    valve.lawn_sprinkler:
      state: open
      attributes:
        current_position: 100
    valve.vege_patch_tap:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.lawn_sprinkler:
      state: closed
  ignore_changes:
    valve.lawn_sprinkler:
    - current_position
- sentences:
  - Open the vege patch tap to 30 percent
  setup:
    valve.vege_patch_tap:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.vege_patch_tap:
      state: open
      attributes:
        current_position: 30
