---
category: cover
tests:
- sentences:
  - Roll down the living room shutter
  setup:
    cover.rollladen_sud:
      state: open
      attributes:
        current_position: 100
    cover.kitchen_roller_blind:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.rollladen_sud:
      state: closed
  ignore_changes:
    cover.rollladen_sud:
    - current_position
- sentences:
  - Put this room's blind at 40 percent open
  context_device: office_speaker
  setup:
    cover.office_blind:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    cover.office_blind:
      state: open
      attributes:
        current_position: 40
- sentences:
  - Open every blind except the nursery one
  setup:
    cover.kitchen_roller_blind:
      state: closed
      attributes:
        current_position: 0
    cover.office_blind:
      state: closed
      attributes:
        current_position: 0
    cover.nursery_blind:
      state: closed
      attributes:
        current_position: 0
    cover.rollladen_sud:
      state: open
      attributes:
        current_position: 100
    cover.bedroom_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.kitchen_roller_blind:
      state: open
    cover.office_blind:
      state: open
  ignore_changes:
    cover.kitchen_roller_blind:
    - current_position
    cover.office_blind:
    - current_position
- sentences:
  - The car's in, the garage door can come down
  setup:
    cover.garagentor:
      state: open
  expect_changes:
    cover.garagentor:
      state: closed
  ignore_changes:
    cover.garagentor:
    - current_position
