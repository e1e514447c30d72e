---
category: cover
tests:
- sentences:
  - Snow's blowing in on the cars, put the big garage door down
  setup:
    cover.overhead_door:
      state: open
  expect_changes:
    cover.overhead_door:
      state: closed
  ignore_changes:
    cover.overhead_door:
    - current_position
- sentences:
  - I'd like to see the lake from bed, so put the blind on that side all the way up
  setup:
    cover.lake_side_shade:
      state: closed
      attributes:
        current_position: 0
    cover.street_side_shade:
      state: closed
      attributes:
        current_position: 0
    cover.annikas_shade:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.lake_side_shade:
      state: open
      attributes:
        current_position: 100
- sentences:
  - The whole block can see into the front room, close the drapes
  setup:
    cover.picture_window_curtains:
      state: open
      attributes:
        current_position: 100
    cover.street_side_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.picture_window_curtains:
      state: closed
  ignore_changes:
    cover.picture_window_curtains:
    - current_position
- sentences:
  - Set Annika's shade to 30 percent open
  setup:
    cover.annikas_shade:
      state: open
      attributes:
        current_position: 100
    cover.lake_side_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.annikas_shade:
      state: open
      attributes:
        current_position: 30
