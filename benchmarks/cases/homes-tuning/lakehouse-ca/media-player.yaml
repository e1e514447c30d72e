---
category: media-player
tests:
- sentences:
  - Okay, carry on playing
  context_device: rec_room_tv
  setup:
    media_player.rec_room_tv:
      state: paused
    media_player.bedroom_tv:
      state: paused
  expect_changes:
    media_player.rec_room_tv:
      state: playing
- sentences:
  - Jump ahead one track in the great room
  setup:
    media_player.great_room_speaker:
      state: playing
      attributes:
        media_track: 2
    media_player.nursery_speaker:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.great_room_speaker:
      attributes:
        media_track: 3
- sentences:
  - Volume down to fifteen percent
  context_device: nursery_speaker
  setup:
    media_player.nursery_speaker:
      state: playing
      attributes:
        volume_level: 0.5
    media_player.great_room_speaker:
      state: playing
      attributes:
        volume_level: 0.5
  expect_changes:
    media_player.nursery_speaker:
      attributes:
        volume_level: 0.15
