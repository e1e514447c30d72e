---
category: media-player
tests:
- sentences:
  - Hang on, Mom's calling, freeze the movie for a sec
  context_device: rec_room_tv
  setup:
    media_player.rec_room_tv:
      state: playing
    media_player.counter_radio:
      state: playing
  expect_changes:
    media_player.rec_room_tv:
      state: paused
- sentences:
  - I can't hear the school closings over the mixer, bring the kitchen radio up to 70 percent
  setup:
    media_player.counter_radio:
      state: playing
      attributes:
        volume_level: 0.35
    media_player.living_room_stereo:
      state: playing
  expect_changes:
    media_player.counter_radio:
      attributes:
        volume_level: 0.7
- sentences:
  - Play the next track on the living room stereo
  setup:
    media_player.living_room_stereo:
      state: playing
      attributes:
        media_track: 5
    media_player.counter_radio:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.living_room_stereo:
      attributes:
        media_track: 6
