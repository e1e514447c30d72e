---
category: cover
tests:
- sentences:
  - The whole street can see into the living room, draw the drapes in there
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
  - I need to get the ute out and the garage is still shut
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
  - Sun's right in my eyes at the sink, bring this blind down to halfway
  context_device: kitchen_radio
  setup:
    cover.kitchen_roller_blind:
      state: open
      attributes:
        current_position: 100
    cover.manaias_roman_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.kitchen_roller_blind:
      state: open
      attributes:
        current_position: 50
- sentences:
  - Open Manaia's roman blind
  setup:
    cover.manaias_roman_blind:
      state: closed
      attributes:
        current_position: 0
    cover.kitchen_roller_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.manaias_roman_blind:
      state: open
  ignore_changes:
    cover.manaias_roman_blind:
    - current_position
