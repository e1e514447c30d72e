---
areas:
- name: Porch
  id: porch
  floor: Downstairs
- name: Parlour
  id: parlour
  floor: Downstairs
- name: Kitchen
  id: kitchen
  floor: Downstairs
- name: Scullery
  id: scullery
  floor: Downstairs
- name: Extension
  id: extension
  floor: Downstairs
- name: Landing
  id: landing
  floor: Upstairs
- name: Main Bedroom
  id: main_bedroom
  floor: Upstairs
- name: Crog Loft
  id: crog_loft
  floor: Upstairs
- name: Bathroom
  id: bathroom
  floor: Upstairs
- name: Cart Shed
  id: cart_shed
- name: Garden
  id: garden
devices:
- name: Porch Lantern
  id: porch_lantern
  area: porch
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: porch
  info:
    manufacturer: Generic
    model: lock
- name: Inglenook Spots
  id: inglenook_spots
  area: parlour
  info:
    manufacturer: Generic
    model: light
- name: Standard Lamp
  id: standard_lamp
  area: parlour
  info:
    manufacturer: Generic
    model: light
- name: Parlour Television
  id: parlour_television
  area: parlour
  info:
    manufacturer: Generic
    model: media_player
- name: Parlour Curtains
  id: parlour_curtains
  area: parlour
  info:
    manufacturer: Generic
    model: cover
- name: Stove Fan
  id: stove_fan
  area: parlour
  info:
    manufacturer: Generic
    model: fan
- name: Cottage Thermostat
  id: cottage_thermostat
  area: parlour
  info:
    manufacturer: Generic
    model: climate
- name: Beam Lights
  id: beam_lights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Dresser Lights
  id: dresser_lights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Stable Door
  id: stable_door
  area: kitchen
  info:
    manufacturer: Generic
    model: lock
- name: Mostyn
  id: mostyn
  area: kitchen
  info:
    manufacturer: Generic
    model: vacuum
- name: Scullery Light
  id: scullery_light
  area: scullery
  info:
    manufacturer: Generic
    model: light
- name: Dehumidifier
  id: dehumidifier
  area: scullery
  info:
    manufacturer: Generic
    model: switch
- name: Stopcock
  id: stopcock
  area: scullery
  info:
    manufacturer: Generic
    model: valve
- name: Table Pendants
  id: table_pendants
  area: extension
  info:
    manufacturer: Generic
    model: light
- name: Stone Wall Uplighter
  id: stone_wall_uplighter
  area: extension
  info:
    manufacturer: Generic
    model: light
- name: Roof Lantern Blind
  id: roof_lantern_blind
  area: extension
  info:
    manufacturer: Generic
    model: cover
- name: Bifold Blind
  id: bifold_blind
  area: extension
  info:
    manufacturer: Generic
    model: cover
- name: Extension Underfloor Heating
  id: extension_underfloor_heating
  area: extension
  info:
    manufacturer: Generic
    model: climate
- name: Extension Hi-Fi
  id: extension_hi_fi
  area: extension
  info:
    manufacturer: Generic
    model: media_player
- name: Landing Light
  id: landing_light
  area: landing
  info:
    manufacturer: Generic
    model: light
- name: Immersion Heater
  id: immersion_heater
  area: landing
  info:
    manufacturer: Generic
    model: switch
- name: Gethin's Reading Lamp
  id: gethins_reading_lamp
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Carys's Reading Lamp
  id: caryss_reading_lamp
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Bedroom Curtains
  id: bedroom_curtains
  area: main_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Electric Blanket
  id: electric_blanket
  area: main_bedroom
  info:
    manufacturer: Generic
    model: switch
- name: Dragon Night Light
  id: dragon_night_light
  area: crog_loft
  info:
    manufacturer: Generic
    model: light
- name: Velux Blind
  id: velux_blind
  area: crog_loft
  info:
    manufacturer: Generic
    model: cover
- name: Loft Tower Fan
  id: loft_tower_fan
  area: crog_loft
  info:
    manufacturer: Generic
    model: fan
- name: Loft Speaker
  id: loft_speaker
  area: crog_loft
  info:
    manufacturer: Generic
    model: media_player
- name: Loft Window
  id: loft_window
  area: crog_loft
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Bathroom Downlights
  id: bathroom_downlights
  area: bathroom
  info:
    manufacturer: Generic
    model: light
- name: Bathroom Extractor
  id: bathroom_extractor
  area: bathroom
  info:
    manufacturer: Generic
    model: fan
- name: Cart Shed Light
  id: cart_shed_light
  area: cart_shed
  info:
    manufacturer: Generic
    model: light
- name: Cart Shed Roller Door
  id: cart_shed_roller_door
  area: cart_shed
  info:
    manufacturer: Generic
    model: cover
- name: Cart Shed Heater
  id: cart_shed_heater
  area: cart_shed
  info:
    manufacturer: Generic
    model: climate
- name: Path Lights
  id: path_lights
  area: garden
  info:
    manufacturer: Generic
    model: light
- name: Polytunnel Irrigation
  id: polytunnel_irrigation
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Sheep Trough Tap
  id: sheep_trough_tap
  area: garden
  info:
    manufacturer: Generic
    model: valve
- name: Polytunnel Temperature
  id: polytunnel_temperature
  area: garden
  info:
    manufacturer: Generic
    model: sensor
- name: Shopping List
  id: shopping_list
  info:
    manufacturer: Generic
    model: todo
- name: Cottage Jobs
  id: cottage_jobs
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Porch Lantern
  id: light.porch_lantern
  area: porch
  device: porch_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door
  id: lock.front_door
  area: porch
  device: front_door
  state: locked
- name: Inglenook Spots
  id: light.inglenook_spots
  area: parlour
  device: inglenook_spots
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Standard Lamp
  id: light.standard_lamp
  area: parlour
  device: standard_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Parlour Television
  id: media_player.parlour_television
  area: parlour
  device: parlour_television
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Parlour Curtains
  id: cover.parlour_curtains
  area: parlour
  device: parlour_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Stove Fan
  id: fan.stove_fan
  area: parlour
  device: stove_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Cottage Thermostat
  id: climate.cottage_thermostat
  area: parlour
  device: cottage_thermostat
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Beam Lights
  id: light.beam_lights
  area: kitchen
  device: beam_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Dresser Lights
  id: light.dresser_lights
  area: kitchen
  device: dresser_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Kitchen Radio
  id: media_player.kitchen_radio
  area: kitchen
  device: kitchen_radio
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Stable Door
  id: lock.stable_door
  area: kitchen
  device: stable_door
  state: locked
- name: Mostyn
  id: vacuum.mostyn
  area: kitchen
  device: mostyn
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Scullery Light
  id: light.scullery_light
  area: scullery
  device: scullery_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Dehumidifier
  id: switch.dehumidifier
  area: scullery
  device: dehumidifier
  state: 'off'
- name: Stopcock
  id: valve.stopcock
  area: scullery
  device: stopcock
  state: open
  attributes:
    reports_position: true
    current_position: 100
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Table Pendants
  id: light.table_pendants
  area: extension
  device: table_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Stone Wall Uplighter
  id: light.stone_wall_uplighter
  area: extension
  device: stone_wall_uplighter
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Roof Lantern Blind
  id: cover.roof_lantern_blind
  area: extension
  device: roof_lantern_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Bifold Blind
  id: cover.bifold_blind
  area: extension
  device: bifold_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Extension Underfloor Heating
  id: climate.extension_underfloor_heating
  area: extension
  device: extension_underfloor_heating
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Extension Hi-Fi
  id: media_player.extension_hi_fi
  area: extension
  device: extension_hi_fi
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Landing Light
  id: light.landing_light
  area: landing
  device: landing_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Immersion Heater
  id: switch.immersion_heater
  area: landing
  device: immersion_heater
  state: 'off'
- name: Gethin's Reading Lamp
  id: light.gethins_reading_lamp
  area: main_bedroom
  device: gethins_reading_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Carys's Reading Lamp
  id: light.caryss_reading_lamp
  area: main_bedroom
  device: caryss_reading_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bedroom Curtains
  id: cover.bedroom_curtains
  area: main_bedroom
  device: bedroom_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Electric Blanket
  id: switch.electric_blanket
  area: main_bedroom
  device: electric_blanket
  state: 'off'
- name: Dragon Night Light
  id: light.dragon_night_light
  area: crog_loft
  device: dragon_night_light
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Velux Blind
  id: cover.velux_blind
  area: crog_loft
  device: velux_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Loft Tower Fan
  id: fan.loft_tower_fan
  area: crog_loft
  device: loft_tower_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Loft Speaker
  id: media_player.loft_speaker
  area: crog_loft
  device: loft_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Loft Window
  id: binary_sensor.loft_window
  area: crog_loft
  device: loft_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Bathroom Downlights
  id: light.bathroom_downlights
  area: bathroom
  device: bathroom_downlights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bathroom Extractor
  id: fan.bathroom_extractor
  area: bathroom
  device: bathroom_extractor
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Cart Shed Light
  id: light.cart_shed_light
  area: cart_shed
  device: cart_shed_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Cart Shed Roller Door
  id: cover.cart_shed_roller_door
  area: cart_shed
  device: cart_shed_roller_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Cart Shed Heater
  id: climate.cart_shed_heater
  area: cart_shed
  device: cart_shed_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Path Lights
  id: light.path_lights
  area: garden
  device: path_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Polytunnel Irrigation
  id: valve.polytunnel_irrigation
  area: garden
  device: polytunnel_irrigation
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Sheep Trough Tap
  id: valve.sheep_trough_tap
  area: garden
  device: sheep_trough_tap
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Polytunnel Temperature
  id: sensor.polytunnel_temperature
  area: garden
  device: polytunnel_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Shopping List
  id: todo.shopping_list
  device: shopping_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Cottage Jobs
  id: todo.cottage_jobs
  device: cottage_jobs
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
