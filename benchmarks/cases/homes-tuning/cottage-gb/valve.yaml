---
category: valve
tests:
- sentences:
  - A pipe's burst under the sink, get the water off at the mains, quick
  setup:
    valve.stopcock:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.stopcock:
      state: closed
  ignore_changes:
    valve.stopcock:
    - current_position
- sentences:
  - The tomatoes in the tunnel are gasping, give them a drink
  setup:
    valve.polytunnel_irrigation:
      state: closed
      attributes:
        current_position: 0
    valve.sheep_trough_tap:
      state: closed
      attributes:
        current_position: 0
    valve.stopcock:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.polytunnel_irrigation:
      state: open
  ignore_changes:
    valve.polytunnel_irrigation:
    - current_position
