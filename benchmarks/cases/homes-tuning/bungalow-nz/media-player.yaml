---
category: media-player
tests:
- sentences:
  - Someone's knocking, pause the rugby on the box for a sec
  setup:
    media_player.lounge_tv:
      state: playing
    media_player.sleepout_stereo:
      state: playing
  expect_changes:
    media_player.lounge_tv:
      state: paused
- sentences:
  - Next door have texted about the racket from the sleepout, take it down to fifteen percent
  setup:
    media_player.sleepout_stereo:
      state: playing
      attributes:
        volume_level: 0.8
    media_player.kitchen_radio:
      state: playing
  expect_changes:
    media_player.sleepout_stereo:
      attributes:
        volume_level: 0.15
- sentences:
  - Play the next track on the verandah speaker
  setup:
    media_player.verandah_speaker:
      state: playing
      attributes:
        media_track: 6
    media_player.sleepout_stereo:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.verandah_speaker:
      attributes:
        media_track: 7
