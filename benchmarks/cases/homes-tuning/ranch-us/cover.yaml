---
category: cover
tests:
- sentences:
  - The sunset's cooking us, roll the shade on the west side all the way down
  setup:
    cover.west_sun_shade:
      state: open
      attributes:
        current_position: 100
    cover.south_sun_shade:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    cover.west_sun_shade:
      state: closed
  ignore_changes:
    cover.west_sun_shade:
    - current_position
- sentences:
  - I'm pulling up with the motorhome, get its garage door open for me
  setup:
    cover.rv_bay_door:
      state: closed
  expect_changes:
    cover.rv_bay_door:
      state: open
  ignore_changes:
    cover.rv_bay_door:
    - current_position
- sentences:
  - Okay, I'm awake, draw back the drapes and let the morning in
  context_device: nightstand_lamp
  setup:
    cover.blackout_curtains:
      state: closed
      attributes:
        current_position: 0
    cover.casita_blinds:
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
  - Set the casita blinds to 70 percent open
  setup:
    cover.casita_blinds:
      state: open
      attributes:
        current_position: 20
  expect_changes:
    cover.casita_blinds:
      state: open
      attributes:
        current_position: 70
