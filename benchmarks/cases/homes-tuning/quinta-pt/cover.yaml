---
category: cover
tests:
- sentences:
  - Lower the west-facing shade in the dining room all the way
  setup:
    cover.east_blind:
      state: open
      attributes:
        current_position: 100
    cover.west_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.west_blind:
      state: closed
  ignore_changes:
    cover.west_blind:
    - current_position
- sentences:
  - Let the daylight in upstairs, raise all the blinds up there
  setup:
    cover.master_blind:
      state: closed
      attributes:
        current_position: 0
    cover.nursery_blind:
      state: closed
      attributes:
        current_position: 0
    cover.east_blind:
      state: closed
      attributes:
        current_position: 0
    cover.west_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.master_blind:
      state: open
    cover.nursery_blind:
      state: open
  ignore_changes:
    cover.master_blind:
    - current_position
    cover.nursery_blind:
    - current_position
- sentences:
  - I want the living room drapes only half open
  setup:
    cover.living_room_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.living_room_curtains:
      state: open
      attributes:
        current_position: 50
- sentences:
  - I've parked, you can shut the garage behind me
  setup:
    cover.garage_door:
      state: open
  expect_changes:
    cover.garage_door:
      state: closed
  ignore_changes:
    cover.garage_door:
    - current_position
