---
category: media-player
tests:
- sentences:
  - Pause the telly
  setup:
    media_player.lounge_tv:
      state: playing
    media_player.kitchen_radio:
      state: playing
  expect_changes:
    media_player.lounge_tv:
      state: paused
- sentences:
  - Not this song, next one
  context_device: kitchen_radio
  setup:
    media_player.kitchen_radio:
      state: playing
      attributes:
        media_track: 3
    media_player.niamhs_speaker:
      state: playing
      attributes:
        media_track: 3
  expect_changes:
    media_player.kitchen_radio:
      attributes:
        media_track: 4
- sentences:
  - Bring Niamh's speaker down to 20 percent
  setup:
    media_player.niamhs_speaker:
      state: playing
      attributes:
        volume_level: 0.45
    media_player.kitchen_radio:
      state: playing
  expect_changes:
    media_player.niamhs_speaker:
      attributes:
        volume_level: 0.2
