---
category: switch
tests:
- sentences:
  - The stew's done, so the crock pot can be turned off
  setup:
    switch.slow_cooker:
      state: 'on'
    light.kitchen_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
  expect_changes:
    switch.slow_cooker:
      state: 'off'
- sentences:
  - I'd love a warm towel after my shower, start the warmer
  setup:
    switch.towel_warmer:
      state: 'off'
  expect_changes:
    switch.towel_warmer:
      state: 'on'
