---
category: cover
tests:
- sentences:
  - The arvo sun's blasting in on the western side of the verandah, drop that blind all the way
  setup:
    cover.west_verandah_blind:
      state: open
      attributes:
        current_position: 100
    cover.east_verandah_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.west_verandah_blind:
      state: closed
  ignore_changes:
    cover.west_verandah_blind:
    - current_position
- sentences:
  - I need to back the ute out, put the carport door up
  setup:
    cover.roller_door:
      state: closed
  expect_changes:
    cover.roller_door:
      state: open
  ignore_changes:
    cover.roller_door:
    - current_position
- sentences:
  - The whole street can see into the living room, do something about the curtains
  setup:
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
    cover.main_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.bay_window_curtains:
      state: closed
  ignore_changes:
    cover.bay_window_curtains:
    - current_position
- sentences:
  - Set the east verandah blind to 70 percent open
  setup:
    cover.east_verandah_blind:
      state: closed
      attributes:
        current_position: 0
    cover.west_verandah_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.east_verandah_blind:
      state: open
      attributes:
        current_position: 70
