---
category: valve
tests:
- sentences:
  - A pipe's after bursting under the sink, cut the water to the house
  setup:
    valve.mains_stopcock:
      state: open
      attributes:
        current_position: 100
    valve.garden_tap:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.mains_stopcock:
      state: closed
  ignore_changes:
    valve.mains_stopcock:
    - current_position
- sentences:
  - Open the garden tap
  setup:
    valve.garden_tap:
      state: closed
      attributes:
        current_position: 0
    valve.mains_stopcock:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.garden_tap:
      state: open
  ignore_changes:
    valve.garden_tap:
    - current_position
