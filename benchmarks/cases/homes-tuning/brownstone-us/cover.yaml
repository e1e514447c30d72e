---
category: cover
tests:
- sentences:
  - Everyone on the sidewalk can see right into the parlor, do something about the drapes
  setup:
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
    cover.library_shade:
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
  - Nap's over, roll the blind in here all the way up
  context_device: nursery_speaker
  setup:
    cover.nursery_shade:
      state: closed
      attributes:
        current_position: 0
    cover.blackout_shade:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.nursery_shade:
      state: open
      attributes:
        current_position: 100
- sentences:
  - Lower both top floor shades, the sun is baking those rooms
  setup:
    cover.nursery_shade:
      state: open
      attributes:
        current_position: 100
    cover.blackout_shade:
      state: open
      attributes:
        current_position: 100
    cover.library_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.nursery_shade:
      state: closed
    cover.blackout_shade:
      state: closed
  ignore_changes:
    cover.nursery_shade:
    - current_position
    cover.blackout_shade:
    - current_position
- sentences:
  - Set the library shade to 70 percent open
  setup:
    cover.library_shade:
      state: open
      attributes:
        current_position: 20
  expect_changes:
    cover.library_shade:
      state: open
      attributes:
        current_position: 70
