---
category: cover
tests:
- sentences:
  - Pull the family room curtains shut
  setup:
    cover.family_room_drapes:
      state: open
      attributes:
        current_position: 100
    cover.rideaux_chambre:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.family_room_drapes:
      state: closed
  ignore_changes:
    cover.family_room_drapes:
    - current_position
- sentences:
  - Raise the right-hand sunroom blind a quarter of the way
  setup:
    cover.sunroom_blind_right:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.sunroom_blind_right:
      state: open
      attributes:
        current_position: 25
- sentences:
  - Open the rideaux
  setup:
    cover.rideaux_chambre:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.rideaux_chambre:
      state: open
  ignore_changes:
    cover.rideaux_chambre:
    - current_position
- sentences:
  - Close the garage door on the left
  setup:
    cover.left_garage_door:
      state: open
    cover.right_garage_door:
      state: open
  expect_changes:
    cover.left_garage_door:
      state: closed
  ignore_changes:
    cover.left_garage_door:
    - current_position
