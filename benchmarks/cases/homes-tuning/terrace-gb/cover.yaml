---
category: cover
tests:
- sentences:
  - Let some daylight into the study
  setup:
    cover.study_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.study_blind:
      state: open
  ignore_changes:
    cover.study_blind:
    - current_position
- sentences:
  - Shut the blind
  context_device: kitchen_radio
  setup:
    cover.kitchen_blind:
      state: open
      attributes:
        current_position: 100
    cover.study_blind:
      state: open
      attributes:
        current_position: 100
    cover.blackout_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.kitchen_blind:
      state: closed
  ignore_changes:
    cover.kitchen_blind:
    - current_position
- sentences:
  - Have the bay curtains three quarters open
  setup:
    cover.bay_curtains:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.bay_curtains:
      state: open
      attributes:
        current_position: 75
- sentences:
  - Close all the blinds and curtains upstairs
  setup:
    cover.main_bedroom_curtains:
      state: open
      attributes:
        current_position: 100
    cover.blackout_blind:
      state: open
      attributes:
        current_position: 100
    cover.study_blind:
      state: open
      attributes:
        current_position: 100
    cover.kitchen_blind:
      state: open
      attributes:
        current_position: 100
    cover.bay_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.main_bedroom_curtains:
      state: closed
    cover.blackout_blind:
      state: closed
    cover.study_blind:
      state: closed
  ignore_changes:
    cover.main_bedroom_curtains:
    - current_position
    cover.blackout_blind:
    - current_position
    cover.study_blind:
    - current_position
- sentences:
  - I left the garage open, can you shut it
  setup:
    cover.garage_door:
      state: open
  expect_changes:
    cover.garage_door:
      state: closed
  ignore_changes:
    cover.garage_door:
    - current_position
