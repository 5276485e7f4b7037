ring:
  remarks: none
