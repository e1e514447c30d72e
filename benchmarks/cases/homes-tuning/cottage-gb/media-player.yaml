---
category: media-player
tests:
- sentences:
  - That's the phone ringing, put the telly on pause a minute
  setup:
    media_player.parlour_television:
      state: playing
    media_player.loft_speaker:
      state: playing
  expect_changes:
    media_player.parlour_television:
      state: paused
- sentences:
  - Taid can't hear the wireless over the kettle, take it up to seventy percent
  setup:
    media_player.kitchen_radio:
      state: playing
      attributes:
        volume_level: 0.3
    media_player.extension_hi_fi:
      state: playing
      attributes:
        volume_level: 0.3
  expect_changes:
    media_player.kitchen_radio:
      attributes:
        volume_level: 0.7
- sentences:
  - Play the next track on the extension hi-fi
  setup:
    media_player.extension_hi_fi:
      state: playing
      attributes:
        media_track: 5
    media_player.loft_speaker:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.extension_hi_fi:
      attributes:
        media_track: 6
