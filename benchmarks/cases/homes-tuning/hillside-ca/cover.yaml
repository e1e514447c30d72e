---
category: cover
tests:
- sentences:
  - Roll up the garage door on the right
  setup:
    cover.left_garage_door:
      state: closed
    cover.right_garage_door:
      state: closed
  expect_changes:
    cover.right_garage_door:
      state: open
  ignore_changes:
    cover.right_garage_door:
    - current_position
- sentences:
  - The neighbours can see straight in here, pull the curtains shut
  context_device: family_room_tv
  setup:
    cover.family_room_curtains:
      state: open
      attributes:
        current_position: 100
    cover.guest_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.family_room_curtains:
      state: closed
  ignore_changes:
    cover.family_room_curtains:
    - current_position
- sentences:
  - Leave the shade in Emile's room a quarter open
  setup:
    cover.emiles_blind:
      state: open
      attributes:
        current_position: 100
    cover.primary_bedroom_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.emiles_blind:
      state: open
      attributes:
        current_position: 25
