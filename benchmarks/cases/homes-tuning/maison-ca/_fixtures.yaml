---
areas:
- name: Family Room
  id: family_room
  floor: Main Floor
- name: Kitchen
  id: kitchen
  floor: Main Floor
- name: Mudroom
  id: mudroom
  floor: Main Floor
- name: Sunroom
  id: sunroom
  floor: Main Floor
- name: Primary Bedroom
  id: primary_bedroom
  floor: Second Floor
- name: Élodie's Room
  id: elodies_room
  floor: Second Floor
- name: Émile's Room
  id: emiles_room
  floor: Second Floor
- name: Ensuite
  id: ensuite
  floor: Second Floor
- name: Garage
  id: garage
- name: Backyard
  id: backyard
devices:
- name: Family Room Pot Lights
  id: family_room_pot_lights
  area: family_room
  info:
    manufacturer: Generic
    model: light
- name: TV Backlight
  id: tv_backlight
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
- name: Family Room Drapes
  id: family_room_drapes
  area: family_room
  info:
    manufacturer: Generic
    model: cover
- name: Family Room Fan
  id: family_room_fan
  area: family_room
  info:
    manufacturer: Generic
    model: fan
- name: Main Floor Thermostat
  id: main_floor_thermostat
  area: family_room
  info:
    manufacturer: Generic
    model: climate
- name: Gaston
  id: gaston
  area: family_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Plafonnier
  id: plafonnier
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
- name: Mudroom Light
  id: mudroom_light
  area: mudroom
  info:
    manufacturer: Generic
    model: light
- name: Side Door
  id: side_door
  area: mudroom
  info:
    manufacturer: Generic
    model: lock
- name: Boot Dryer
  id: boot_dryer
  area: mudroom
  info:
    manufacturer: Generic
    model: switch
- name: Sunroom Lamp
  id: sunroom_lamp
  area: sunroom
  info:
    manufacturer: Generic
    model: light
- name: Sunroom Blind Left
  id: sunroom_blind_left
  area: sunroom
  info:
    manufacturer: Generic
    model: cover
- name: Sunroom Blind Right
  id: sunroom_blind_right
  area: sunroom
  info:
    manufacturer: Generic
    model: cover
- name: Patio Door
  id: patio_door
  area: sunroom
  info:
    manufacturer: Generic
    model: lock
- name: Sunroom Temperature
  id: sunroom_temperature
  area: sunroom
  info:
    manufacturer: Generic
    model: sensor
- name: Primary Sconces
  id: primary_sconces
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Rideaux Chambre
  id: rideaux_chambre
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Primary Ceiling Fan
  id: primary_ceiling_fan
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Upstairs Roomba
  id: upstairs_roomba
  area: primary_bedroom
  info:
    manufacturer: Generic
    model: vacuum
- name: Élodie's Lamp
  id: elodies_lamp
  area: elodies_room
  info:
    manufacturer: Generic
    model: light
- name: Élodie's Speaker
  id: elodies_speaker
  area: elodies_room
  info:
    manufacturer: Generic
    model: media_player
- name: Élodie's Window
  id: elodies_window
  area: elodies_room
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Émile's Lamp
  id: emiles_lamp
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
- name: Vanity Light
  id: vanity_light
  area: ensuite
  info:
    manufacturer: Generic
    model: light
- name: Exhaust Fan
  id: exhaust_fan
  area: ensuite
  info:
    manufacturer: Generic
    model: fan
- name: Heated Floor
  id: heated_floor
  area: ensuite
  info:
    manufacturer: Generic
    model: climate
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
- name: Garage Light
  id: garage_light
  area: garage
  info:
    manufacturer: Generic
    model: light
- name: Block Heater
  id: block_heater
  area: garage
  info:
    manufacturer: Generic
    model: switch
- name: Floodlight
  id: floodlight
  area: backyard
  info:
    manufacturer: Generic
    model: light
- name: Pool Fill Valve
  id: pool_fill_valve
  area: backyard
  info:
    manufacturer: Generic
    model: valve
- name: Sprinkler Valve
  id: sprinkler_valve
  area: backyard
  info:
    manufacturer: Generic
    model: valve
- name: Deck Speaker
  id: deck_speaker
  area: backyard
  info:
    manufacturer: Generic
    model: media_player
- name: Grocery List
  id: grocery_list
  info:
    manufacturer: Generic
    model: todo
- name: Hardware Store
  id: hardware_store
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Family Room Pot Lights
  id: light.family_room_pot_lights
  area: family_room
  device: family_room_pot_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: TV Backlight
  id: light.tv_backlight
  area: family_room
  device: tv_backlight
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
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
- name: Family Room Drapes
  id: cover.family_room_drapes
  area: family_room
  device: family_room_drapes
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Family Room Fan
  id: fan.family_room_fan
  area: family_room
  device: family_room_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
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
- name: Gaston
  id: vacuum.gaston
  area: family_room
  device: gaston
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Plafonnier
  id: light.plafonnier
  area: kitchen
  device: plafonnier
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
    - onoff
    color_mode: onoff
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
- name: Mudroom Light
  id: light.mudroom_light
  area: mudroom
  device: mudroom_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Side Door
  id: lock.side_door
  area: mudroom
  device: side_door
  state: locked
- name: Boot Dryer
  id: switch.boot_dryer
  area: mudroom
  device: boot_dryer
  state: 'off'
- name: Sunroom Lamp
  id: light.sunroom_lamp
  area: sunroom
  device: sunroom_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Sunroom Blind Left
  id: cover.sunroom_blind_left
  area: sunroom
  device: sunroom_blind_left
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Sunroom Blind Right
  id: cover.sunroom_blind_right
  area: sunroom
  device: sunroom_blind_right
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Patio Door
  id: lock.patio_door
  area: sunroom
  device: patio_door
  state: locked
- name: Sunroom Temperature
  id: sensor.sunroom_temperature
  area: sunroom
  device: sunroom_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Primary Sconces
  id: light.primary_sconces
  area: primary_bedroom
  device: primary_sconces
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Rideaux Chambre
  id: cover.rideaux_chambre
  area: primary_bedroom
  device: rideaux_chambre
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Primary Ceiling Fan
  id: fan.primary_ceiling_fan
  area: primary_bedroom
  device: primary_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Upstairs Roomba
  id: vacuum.upstairs_roomba
  area: primary_bedroom
  device: upstairs_roomba
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Élodie's Lamp
  id: light.elodies_lamp
  area: elodies_room
  device: elodies_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Élodie's Speaker
  id: media_player.elodies_speaker
  area: elodies_room
  device: elodies_speaker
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
- name: Élodie's Window
  id: binary_sensor.elodies_window
  area: elodies_room
  device: elodies_window
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Émile's Lamp
  id: light.emiles_lamp
  area: emiles_room
  device: emiles_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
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
- name: Vanity Light
  id: light.vanity_light
  area: ensuite
  device: vanity_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Exhaust Fan
  id: fan.exhaust_fan
  area: ensuite
  device: exhaust_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Heated Floor
  id: climate.heated_floor
  area: ensuite
  device: heated_floor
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
- name: Garage Light
  id: light.garage_light
  area: garage
  device: garage_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Block Heater
  id: switch.block_heater
  area: garage
  device: block_heater
  state: 'off'
- name: Floodlight
  id: light.floodlight
  area: backyard
  device: floodlight
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Pool Fill Valve
  id: valve.pool_fill_valve
  area: backyard
  device: pool_fill_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Sprinkler Valve
  id: valve.sprinkler_valve
  area: backyard
  device: sprinkler_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Deck Speaker
  id: media_player.deck_speaker
  area: backyard
  device: deck_speaker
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
- name: Grocery List
  id: todo.grocery_list
  device: grocery_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Hardware Store
  id: todo.hardware_store
  device: hardware_store
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
