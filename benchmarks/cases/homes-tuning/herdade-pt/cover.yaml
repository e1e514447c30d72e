---
category: cover
tests:
- sentences:
  - Drop the blind on the west side of the office all the way
  setup:
    cover.office_west_blind:
      state: open
      attributes:
        current_position: 100
    cover.office_east_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.office_west_blind:
      state: closed
  ignore_changes:
    cover.office_west_blind:
    - current_position
- sentences:
  - Pull the drapes shut in this room
  context_device: living_room_television
  setup:
    cover.living_room_curtains:
      state: open
      attributes:
        current_position: 100
    cover.master_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.living_room_curtains:
      state: closed
  ignore_changes:
    cover.living_room_curtains:
    - current_position
- sentences:
  - Have Ines's blind a quarter of the way open
  setup:
    cover.iness_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.iness_blind:
      state: open
      attributes:
        current_position: 25
- sentences:
  - Raise all the blinds except the one in the kitchen
  setup:
    cover.iness_blind:
      state: closed
      attributes:
        current_position: 0
    cover.office_east_blind:
      state: closed
      attributes:
        current_position: 0
    cover.office_west_blind:
      state: closed
      attributes:
        current_position: 0
    cover.kitchen_shade:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.iness_blind:
      state: open
    cover.office_east_blind:
      state: open
    cover.office_west_blind:
      state: open
  ignore_changes:
    cover.iness_blind:
    - current_position
    cover.office_east_blind:
    - current_position
    cover.office_west_blind:
    - current_position
- sentences:
  - I've parked, you can bring the garage door down
  setup:
    cover.garage_door:
      state: open
  expect_changes:
    cover.garage_door:
      state: closed
  ignore_changes:
    cover.garage_door:
    - current_position
