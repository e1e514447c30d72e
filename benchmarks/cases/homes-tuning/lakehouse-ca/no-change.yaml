---
category: no-change
tests:
- sentences:
  - Is Gaston still out cleaning or has he docked?
  setup:
    vacuum.gaston:
      state: cleaning
  expect_changes: {}
- sentences:
  - The baby's asleep, so please don't raise the nursery shade
  setup:
    cover.nursery_shade:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Tell me whether the side door got locked
  setup:
    lock.side_door:
      state: unlocked
  expect_changes: {}
- sentences:
  - Which lights are on in here?
  context_device: rec_room_tv
  setup:
    light.bar_strip:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
    light.pool_table_light:
      state: 'off'
  expect_changes: {}
