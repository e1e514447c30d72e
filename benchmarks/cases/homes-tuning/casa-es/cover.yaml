---
category: cover
tests:
- sentences:
  - Lower the east blind in the master bedroom
  setup:
    cover.master_blind_east:
      state: open
      attributes:
        current_position: 100
    cover.master_blind_west:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.master_blind_east:
      state: closed
  ignore_changes:
    cover.master_blind_east:
    - current_position
- sentences:
  - Both blinds up in here
  context_device: master_speaker
  setup:
    cover.master_blind_east:
      state: closed
      attributes:
        current_position: 0
    cover.master_blind_west:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.master_blind_east:
      state: open
    cover.master_blind_west:
      state: open
  ignore_changes:
    cover.master_blind_east:
    - current_position
    cover.master_blind_west:
    - current_position
- sentences:
  - Persiana grande halfway
  setup:
    cover.persiana_grande:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.persiana_grande:
      state: open
      attributes:
        current_position: 50
- sentences:
  - I'm pulling into the drive, open up the garage
  setup:
    cover.garage_door:
      state: closed
  expect_changes:
    cover.garage_door:
      state: open
  ignore_changes:
    cover.garage_door:
    - current_position
