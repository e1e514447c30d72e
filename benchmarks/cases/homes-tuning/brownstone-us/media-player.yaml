---
category: media-player
tests:
- sentences:
  - The neighbors are banging on the wall, take the stereo in the parlor down to fifteen percent
  setup:
    media_player.parlor_hi_fi:
      state: playing
      attributes:
        volume_level: 0.8
    media_player.kitchen_radio:
      state: playing
  expect_changes:
    media_player.parlor_hi_fi:
      attributes:
        volume_level: 0.15
- sentences:
  - Okay, I'm back with the popcorn, let the movie carry on
  context_device: den_tv
  setup:
    media_player.den_tv:
      state: paused
    media_player.nursery_speaker:
      state: paused
  expect_changes:
    media_player.den_tv:
      state: playing
- sentences:
  - Play the next track on the nursery speaker
  setup:
    media_player.nursery_speaker:
      state: playing
      attributes:
        media_track: 5
    media_player.kitchen_radio:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.nursery_speaker:
      attributes:
        media_track: 6
