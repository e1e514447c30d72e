---
category: valve
tests:
- sentences:
  - The lawn's had enough water now
  setup:
    valve.lawn_sprinkler:
      state: open
      attributes:
        current_position: 100
    valve.greenhouse_drip:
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
  - Open the greenhouse drip to 30 percent
  setup:
    valve.greenhouse_drip:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.greenhouse_drip:
      state: open
      attributes:
        current_position: 30
