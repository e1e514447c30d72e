---
category: media-player
tests:
- sentences:
  - Hold the telly for a second, someone's at the door
  setup:
    media_player.samsung_television:
      state: playing
    media_player.office_speaker:
      state: playing
  expect_changes:
    media_player.samsung_television:
      state: paused
- sentences:
  - Not this song again, skip it
  context_device: office_speaker
  setup:
    media_player.office_speaker:
      state: playing
      attributes:
        media_track: 5
    media_player.kitchen_speaker:
      state: playing
      attributes:
        media_track: 5
  expect_changes:
    media_player.office_speaker:
      attributes:
        media_track: 6
- sentences:
  - Take the music in the kitchen down to thirty percent
  setup:
    media_player.kitchen_speaker:
      state: playing
      attributes:
        volume_level: 0.7
    media_player.master_speaker:
      state: playing
      attributes:
        volume_level: 0.7
  expect_changes:
    media_player.kitchen_speaker:
      attributes:
        volume_level: 0.3
