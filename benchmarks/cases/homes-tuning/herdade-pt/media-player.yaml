---
category: media-player
tests:
- sentences:
  - Freeze the TV for a sec while I get the door
  setup:
    media_player.living_room_television:
      state: playing
    media_player.office_speaker:
      state: playing
  expect_changes:
    media_player.living_room_television:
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
  - Music in the kitchen at three tenths volume
  setup:
    media_player.kitchen_speaker:
      state: playing
      attributes:
        volume_level: 0.7
    media_player.office_speaker:
      state: playing
      attributes:
        volume_level: 0.7
  expect_changes:
    media_player.kitchen_speaker:
      attributes:
        volume_level: 0.3
