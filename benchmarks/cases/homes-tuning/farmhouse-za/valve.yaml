---
category: valve
tests:
- sentences:
  - Set the orchard drip line to 60 percent
  setup:
    valve.orchard_drip_line:
      state: closed
      attributes:
        current_position: 0
    valve.vegetable_drip_line:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.orchard_drip_line:
      state: open
      attributes:
        current_position: 60
- sentences:
  - The grass has had plenty, you can stop watering it
  setup:
    valve.lawn_sprinklers:
      state: open
      attributes:
        current_position: 100
    valve.vegetable_drip_line:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.lawn_sprinklers:
      state: closed
  ignore_changes:
    valve.lawn_sprinklers:
    - current_position
