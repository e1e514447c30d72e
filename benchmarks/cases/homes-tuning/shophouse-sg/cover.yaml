---
category: cover
tests:
- sentences:
  - Close the night curtains
  setup:
    cover.night_curtains:
      state: open
      attributes:
        current_position: 100
    cover.day_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.night_curtains:
      state: closed
  ignore_changes:
    cover.night_curtains:
    - current_position
- sentences:
  - Open the study blind to 30 percent
  setup:
    cover.study_blind:
      state: closed
      attributes:
        current_position: 0
    cover.meis_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.study_blind:
      state: open
      attributes:
        current_position: 30
- sentences:
  - Time Mei got up for school, roll her shade up
  setup:
    cover.meis_blind:
      state: closed
      attributes:
        current_position: 0
    cover.study_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.meis_blind:
      state: open
  ignore_changes:
    cover.meis_blind:
    - current_position
- sentences:
  - The sun's right on my screen, would you mind putting the blind here all the way down?
  context_device: study_speaker
  setup:
    cover.study_blind:
      state: open
      attributes:
        current_position: 100
    cover.meis_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.study_blind:
      state: closed
  ignore_changes:
    cover.study_blind:
    - current_position
