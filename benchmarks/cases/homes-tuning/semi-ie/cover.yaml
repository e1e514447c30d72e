---
category: cover
tests:
- sentences:
  - The whole road can see into the sitting room, draw the curtains
  setup:
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
    cover.master_bedroom_curtains:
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
  - The sun's beating in through the Velux in the kitchen, cover it over
  setup:
    cover.skylight_blind:
      state: open
      attributes:
        current_position: 100
    cover.patio_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.skylight_blind:
      state: closed
  ignore_changes:
    cover.skylight_blind:
    - current_position
- sentences:
  - Sadhbh has to get up for school, let the daylight into her room
  setup:
    cover.sadhbhs_blackout_blind:
      state: closed
      attributes:
        current_position: 0
    cover.master_bedroom_curtains:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.sadhbhs_blackout_blind:
      state: open
  ignore_changes:
    cover.sadhbhs_blackout_blind:
    - current_position
- sentences:
  - Set the patio blind to 70 percent open
  setup:
    cover.patio_blind:
      state: closed
      attributes:
        current_position: 0
    cover.skylight_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.patio_blind:
      state: open
      attributes:
        current_position: 70
