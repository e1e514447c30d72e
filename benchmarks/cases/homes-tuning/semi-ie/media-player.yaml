---
category: media-player
tests:
- sentences:
  - Someone's at the door, hold the match on the box till I'm back
  setup:
    media_player.sitting_room_telly:
      state: playing
    media_player.sadhbhs_speaker:
      state: playing
  expect_changes:
    media_player.sitting_room_telly:
      state: paused
- sentences:
  - I can barely hear the wireless over the kettle, bring it up to sixty-five percent
  setup:
    media_player.kitchen_radio:
      state: playing
      attributes:
        volume_level: 0.25
    media_player.garden_room_speaker:
      state: playing
      attributes:
        volume_level: 0.45
  expect_changes:
    media_player.kitchen_radio:
      attributes:
        volume_level: 0.65
- sentences:
  - Play the next track on Sadhbh's speaker
  setup:
    media_player.sadhbhs_speaker:
      state: playing
      attributes:
        media_track: 6
    media_player.garden_room_speaker:
      state: playing
      attributes:
        media_track: 2
  expect_changes:
    media_player.sadhbhs_speaker:
      attributes:
        media_track: 7
