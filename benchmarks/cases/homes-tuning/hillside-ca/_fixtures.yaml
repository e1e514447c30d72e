---
areas:
- name: Rec Room
  id: rec_room
  floor: Basement
- name: Utility Room
  id: utility_room
  floor: Basement
- name: Kitchen
  id: kitchen
  floor: Main Floor
- name: Family Room
  id: family_room
  floor: Main Floor
- name: Mudroom
  id: mudroom
  floor: Main Floor
- name: Primary Bedroom
  id: primary_bedroom
  floor: Top Floor
- name: Émile's Room
  id: emiles_room
  floor: Top Floor
- name: Guest Room
  id: guest_room
  floor: Top Floor
- name: Ensuite
  id: ensuite
  floor: Top Floor
- name: Garage
  id: garage
- name: Backyard
  id: backyard
devices:
- name: Rec Room Pot Lights
  id: rec_room_pot_lights
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Neon Sign
  id: neon_sign
  area: rec_room
  info:
    manufacturer: Generic
    model: light
- name: Projector
  id: projector
  area: rec_room
  info:
    manufacturer: Generic
    model: media_player
- name: Basement Vacuum
  id: basement_vacuum
  area: rec_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Utility Light
  id: utility_light
  area: utility_room
  info:
    manufacturer: Generic
    model: light
- name: Dehumidifier
  id: dehumidifier
  area: utility_room
  info:
    manufacturer: Generic
    model: switch
- name: Main Water Valve
  id: main_water_valve
  area: utility_room
  info:
    manufacturer: Generic
    model: valve
- name: Utility Humidity
  id: utility_humidity
  area: utility_room
  info:
    manufacturer: Generic
    model: sensor
- name: Kitchen Ceiling Light
  id: kitchen_ceiling_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Sink Light
  id: sink_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Range Hood Fan
  id: range_hood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Slow Cooker
  id: slow_cooker
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Kitchen Sonos
  id: kitchen_sonos
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Sofa Lamp 1
  id: sofa_lamp_1
  area: family_room
  info:
    manufacturer: Generic
    model: light
- name: Sofa Lamp 2
  id: sofa_lamp_2
  area: family_room
  info:
    manufacturer: Generic
    model: light
- name: Family Room TV
  id: family_room_tv
  area: family_room
  info:
    manufacturer: Generic
    model: media_player
- name: Family Room Curtains
  id: family_room_curtains
  area: family_room
  info:
    manufacturer: Generic
    model: cover
- name: Main Floor Thermostat
  id: main_floor_thermostat
  area: family_room
  info:
    manufacturer: Generic
    model: climate
- name: Main Floor Vacuum
  id: main_floor_vacuum
  area: family_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Mudroom Light
  id: mudroom_light
  area: mudroom
  info:
    manufacturer: Generic
    model: light
- name: Mudroom Door
  id: mudroom_door
  area: mudroom
  info:
    manufacturer: Generic
    model: lock
- name: Front Door
  id: front_door
  area: mudroom
  info:
    manufacturer: Generic
    model: lock
- name: Lampe de Chevet
  id: lampe_de_chevet
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Pedestal Fan
  id: pedestal_fan
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Primary Bedroom Blind
  id: primary_bedroom_blind
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Bedroom Sonos
  id: bedroom_sonos
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: media_player
- name: Veilleuse
  id: veilleuse
  area: emiles_room
  info:
    manufacturer: Generic
    model: light
- name: Émile's Ceiling Light
  id: emiles_ceiling_light
  area: emiles_room
  info:
    manufacturer: Generic
    model: light
- name: Émile's Blind
  id: emiles_blind
  area: emiles_room
  info:
    manufacturer: Generic
    model: cover
- name: Guest Lamp
  id: guest_lamp
  area: guest_room
  info:
    manufacturer: Generic
    model: light
- name: Guest Curtains
  id: guest_curtains
  area: guest_room
  info:
    manufacturer: Generic
    model: cover
- name: Guest Baseboard Heater
  id: guest_baseboard_heater
  area: guest_room
  info:
    manufacturer: Generic
    model: climate
- name: Vanity Light
  id: vanity_light
  area: ensuite
  info:
    manufacturer: Generic
    model: light
- name: Ensuite Exhaust Fan
  id: ensuite_exhaust_fan
  area: ensuite
  info:
    manufacturer: Generic
    model: fan
- name: Towel Warmer
  id: towel_warmer
  area: ensuite
  info:
    manufacturer: Generic
    model: switch
- name: Left Garage Door
  id: left_garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Right Garage Door
  id: right_garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Block Heater
  id: block_heater
  area: garage
  info:
    manufacturer: Generic
    model: switch
- name: Deck Light
  id: deck_light
  area: backyard
  info:
    manufacturer: Generic
    model: light
- name: Vegetable Bed Valve
  id: vegetable_bed_valve
  area: backyard
  info:
    manufacturer: Generic
    model: valve
- name: Outdoor Temperature
  id: outdoor_temperature
  area: backyard
  info:
    manufacturer: Generic
    model: sensor
- name: Costco List
  id: costco_list
  info:
    manufacturer: Generic
    model: todo
- name: Weekend Chores
  id: weekend_chores
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Rec Room Pot Lights
  id: light.rec_room_pot_lights
  area: rec_room
  device: rec_room_pot_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Neon Sign
  id: light.neon_sign
  area: rec_room
  device: neon_sign
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Projector
  id: media_player.projector
  area: rec_room
  device: projector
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
- name: Basement Vacuum
  id: vacuum.basement_vacuum
  area: rec_room
  device: basement_vacuum
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Utility Light
  id: light.utility_light
  area: utility_room
  device: utility_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Dehumidifier
  id: switch.dehumidifier
  area: utility_room
  device: dehumidifier
  state: 'off'
- name: Main Water Valve
  id: valve.main_water_valve
  area: utility_room
  device: main_water_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Utility Humidity
  id: sensor.utility_humidity
  area: utility_room
  device: utility_humidity
  state: '63'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Kitchen Ceiling Light
  id: light.kitchen_ceiling_light
  area: kitchen
  device: kitchen_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Sink Light
  id: light.sink_light
  area: kitchen
  device: sink_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Range Hood Fan
  id: fan.range_hood_fan
  area: kitchen
  device: range_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Slow Cooker
  id: switch.slow_cooker
  area: kitchen
  device: slow_cooker
  state: 'off'
- name: Kitchen Sonos
  id: media_player.kitchen_sonos
  area: kitchen
  device: kitchen_sonos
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
- name: Sofa Lamp 1
  id: light.sofa_lamp_1
  area: family_room
  device: sofa_lamp_1
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Sofa Lamp 2
  id: light.sofa_lamp_2
  area: family_room
  device: sofa_lamp_2
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Family Room TV
  id: media_player.family_room_tv
  area: family_room
  device: family_room_tv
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
- name: Family Room Curtains
  id: cover.family_room_curtains
  area: family_room
  device: family_room_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Main Floor Thermostat
  id: climate.main_floor_thermostat
  area: family_room
  device: main_floor_thermostat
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
- name: Main Floor Vacuum
  id: vacuum.main_floor_vacuum
  area: family_room
  device: main_floor_vacuum
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Mudroom Light
  id: light.mudroom_light
  area: mudroom
  device: mudroom_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Mudroom Door
  id: lock.mudroom_door
  area: mudroom
  device: mudroom_door
  state: locked
- name: Front Door
  id: lock.front_door
  area: mudroom
  device: front_door
  state: locked
- name: Lampe de Chevet
  id: light.lampe_de_chevet
  area: primary_bedroom
  device: lampe_de_chevet
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Pedestal Fan
  id: fan.pedestal_fan
  area: primary_bedroom
  device: pedestal_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Primary Bedroom Blind
  id: cover.primary_bedroom_blind
  area: primary_bedroom
  device: primary_bedroom_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Bedroom Sonos
  id: media_player.bedroom_sonos
  area: primary_bedroom
  device: bedroom_sonos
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
- name: Veilleuse
  id: light.veilleuse
  area: emiles_room
  device: veilleuse
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Émile's Ceiling Light
  id: light.emiles_ceiling_light
  area: emiles_room
  device: emiles_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Émile's Blind
  id: cover.emiles_blind
  area: emiles_room
  device: emiles_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Guest Lamp
  id: light.guest_lamp
  area: guest_room
  device: guest_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Guest Curtains
  id: cover.guest_curtains
  area: guest_room
  device: guest_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Guest Baseboard Heater
  id: climate.guest_baseboard_heater
  area: guest_room
  device: guest_baseboard_heater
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
- name: Vanity Light
  id: light.vanity_light
  area: ensuite
  device: vanity_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Ensuite Exhaust Fan
  id: fan.ensuite_exhaust_fan
  area: ensuite
  device: ensuite_exhaust_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Towel Warmer
  id: switch.towel_warmer
  area: ensuite
  device: towel_warmer
  state: 'off'
- name: Left Garage Door
  id: cover.left_garage_door
  area: garage
  device: left_garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Right Garage Door
  id: cover.right_garage_door
  area: garage
  device: right_garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Block Heater
  id: switch.block_heater
  area: garage
  device: block_heater
  state: 'off'
- name: Deck Light
  id: light.deck_light
  area: backyard
  device: deck_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Vegetable Bed Valve
  id: valve.vegetable_bed_valve
  area: backyard
  device: vegetable_bed_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Outdoor Temperature
  id: sensor.outdoor_temperature
  area: backyard
  device: outdoor_temperature
  state: '17'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Costco List
  id: todo.costco_list
  device: costco_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Weekend Chores
  id: todo.weekend_chores
  device: weekend_chores
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
