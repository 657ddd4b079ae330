/// Tells the game the thermal state and whether Low Power Mode is on, now and at every change.
void CINRelayPower(void);
