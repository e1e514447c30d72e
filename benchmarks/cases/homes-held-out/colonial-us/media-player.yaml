---
category: media-player
tests:
- sentences:
  - My sister's calling, hold the music in here right where it is so I can pick it back up after
  context_device: bookshelf_speaker
  setup:
    media_player.bookshelf_speaker:
      state: playing
    media_player.kitchen_radio:
      state: playing
  expect_changes:
    media_player.bookshelf_speaker:
      state: paused
- sentences:
  - I can't hear the traffic report over the dishwasher, bring it up to sixty-five percent
  context_device: kitchen_radio
  setup:
    media_player.kitchen_radio:
      state: playing
      attributes:
        volume_level: 0.3
    media_player.rec_room_tv:
      state: playing
      attributes:
        volume_level: 0.3
  expect_changes:
    media_player.kitchen_radio:
      attributes:
        volume_level: 0.65
- sentences:
  - Play the next track on the bookshelf speaker
  setup:
    media_player.bookshelf_speaker:
      state: playing
      attributes:
        media_track: 5
    media_player.kitchen_radio:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.bookshelf_speaker:
      attributes:
        media_track: 6
