---
category: cover
tests:
- sentences:
  - Open the dining curtains
  setup:
    cover.dining_curtains:
      state: closed
      attributes:
        current_position: 0
    cover.lounge_curtains:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.dining_curtains:
      state: open
  ignore_changes:
    cover.dining_curtains:
    - current_position
- sentences:
  - The tractor's back inside, so you can bring the barn door down
  setup:
    cover.barn_roller_door:
      state: open
  expect_changes:
    cover.barn_roller_door:
      state: closed
  ignore_changes:
    cover.barn_roller_door:
    - current_position
- sentences:
  - Would you be so kind as to draw the drapes shut in here?
  context_device: lounge_tv
  setup:
    cover.lounge_curtains:
      state: open
      attributes:
        current_position: 100
    cover.dining_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.lounge_curtains:
      state: closed
  ignore_changes:
    cover.lounge_curtains:
    - current_position
- sentences:
  - I'd like the shade on the west side of the bedroom only half open
  setup:
    cover.west_blind:
      state: open
      attributes:
        current_position: 100
    cover.east_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.west_blind:
      state: open
      attributes:
        current_position: 50
