---
category: media-player
tests:
- sentences:
  - That's the phone, pause the telly for a tick
  setup:
    media_player.lounge_tv:
      state: playing
    media_player.rumpus_speaker:
      state: playing
  expect_changes:
    media_player.lounge_tv:
      state: paused
- sentences:
  - The neighbours will whinge about the music downstairs, take it down to 25 percent
  setup:
    media_player.rumpus_speaker:
      state: playing
      attributes:
        volume_level: 0.8
    media_player.kitchen_radio:
      state: playing
      attributes:
        volume_level: 0.45
  expect_changes:
    media_player.rumpus_speaker:
      attributes:
        volume_level: 0.25
- sentences:
  - Next track on the verandah speaker
  setup:
    media_player.verandah_speaker:
      state: playing
      attributes:
        media_track: 5
    media_player.rumpus_speaker:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.verandah_speaker:
      attributes:
        media_track: 6
