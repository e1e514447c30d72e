---
category: mixed
tests:
- sentences:
  - Turn the television off and the reading lamp on
  setup:
    media_player.samsung_frame:
      state: playing
    light.reading_lamp:
      state: 'off'
  expect_changes:
    media_player.samsung_frame:
      state: 'off'
    light.reading_lamp:
      state: 'on'
  ignore_changes:
    media_player.samsung_frame:
    - media_track
    - volume_level
    light.reading_lamp:
    - color_mode
    - brightness
- sentences:
  - Open the dining curtains, then switch off the chandelier
  setup:
    cover.dining_curtains:
      state: closed
      attributes:
        current_position: 0
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 230
  expect_changes:
    cover.dining_curtains:
      state: open
    light.chandelier:
      state: 'off'
  ignore_changes:
    cover.dining_curtains:
    - current_position
    light.chandelier:
    - color_mode
    - brightness
- sentences:
  - Master fan to 40 percent and pause the master speaker
  setup:
    fan.master_fan:
      state: 'on'
      attributes:
        percentage: 10
    media_player.master_speaker:
      state: playing
  expect_changes:
    fan.master_fan:
      state: 'on'
      attributes:
        percentage: 40
    media_player.master_speaker:
      state: paused
