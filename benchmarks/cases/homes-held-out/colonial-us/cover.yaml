---
category: cover
tests:
- sentences:
  - The snowblower's back inside, so you can put the big door on the barn down
  setup:
    cover.barn_overhead_door:
      state: open
  expect_changes:
    cover.barn_overhead_door:
      state: closed
  ignore_changes:
    cover.barn_overhead_door:
    - current_position
- sentences:
  - Headlights keep shining into our bedroom, pull down the shade that faces the road
  setup:
    cover.street_side_shade:
      state: open
      attributes:
        current_position: 100
    cover.garden_side_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.street_side_shade:
      state: closed
  ignore_changes:
    cover.street_side_shade:
    - current_position
- sentences:
  - Nap time's over, let the daylight into the baby's room
  setup:
    cover.blackout_curtains:
      state: closed
      attributes:
        current_position: 0
    cover.bay_window_drapes:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.blackout_curtains:
      state: open
  ignore_changes:
    cover.blackout_curtains:
    - current_position
- sentences:
  - Set the study shade to 70 percent open
  setup:
    cover.study_shade:
      state: open
      attributes:
        current_position: 20
  expect_changes:
    cover.study_shade:
      state: open
      attributes:
        current_position: 70
