//go:build ignore

#pragma once

#include "body.hpp"

#include <Jolt/Physics/Vehicle/VehicleCollisionTester.h>

namespace jg {

inline VehicleCollisionTester *NewTester(const spec::TesterSettings &tester) {
	switch (tester.mKind) {
	case spec::TesterKind::Sphere: return new VehicleCollisionTesterCastSphere(tester.mLayer, tester.mRadius, tester.mUp, tester.mMaxSlopeAngle);
	case spec::TesterKind::Cylinder: return new VehicleCollisionTesterCastCylinder(tester.mLayer, tester.mConvexRadiusFraction);
	default: return new VehicleCollisionTesterRay(tester.mLayer, tester.mUp, tester.mMaxSlopeAngle);
	}
}

// AddVehicle takes any settings that include the vehicle field set. The PhysicsSystem holds the only reference to the result.
template <class Settings, class Controller> VehicleConstraint *AddVehicle(World &world, BodyID chassis, Settings &settings, Controller *controller) {
	controller->mEngine = settings.mEngine;
	controller->mTransmission = settings.mTransmission;
	settings.mJolt.mController = controller;
	auto *vehicle = new VehicleConstraint(world.BodyOf(chassis), settings.mJolt);
	vehicle->SetVehicleCollisionTester(NewTester(settings.mTester));
	world.mSystem.AddConstraint(vehicle);
	world.mSystem.AddStepListener(vehicle);
	return vehicle;
}

inline VehicleConstraint *World_CreateWheeledVehicle(World &world, BodyID chassis, spec::WheeledVehicleSettings &settings) {
	auto *controller = new WheeledVehicleControllerSettings;
	controller->mDifferentials = settings.mDifferentials;
	controller->mDifferentialLimitedSlipRatio = settings.mDifferentialLimitedSlipRatio;
	return AddVehicle(world, chassis, settings, controller);
}

inline void World_RemoveVehicle(World &world, VehicleConstraint *vehicle) {
	world.mSystem.RemoveStepListener(vehicle);
	world.mSystem.RemoveConstraint(vehicle);
}

inline WheeledVehicleController &Wheeled(VehicleConstraint &vehicle) { return *static_cast<WheeledVehicleController *>(vehicle.GetController()); }
inline VehicleEngine &Engine(World &, VehicleConstraint &vehicle) { return Wheeled(vehicle).GetEngine(); }
inline VehicleTransmission &Transmission(World &, VehicleConstraint &vehicle) { return Wheeled(vehicle).GetTransmission(); }

// StateOf gives what every kind of wheel has.
inline JgWheelState StateOf(const Wheel &wheel) {
	JgWheelState state{};
	state.HasContact = wheel.HasContact();
	state.HitHardPoint = wheel.HasHitHardPoint();
	state.ContactBody = Out(wheel.GetContactBodyID());
	if (wheel.HasContact()) {
		state.ContactSubShape = Out(wheel.GetContactSubShapeID());
		state.ContactPoint = Out(wheel.GetContactPosition());
		state.ContactNormal = Out(wheel.GetContactNormal());
	}
	state.SuspensionLength = wheel.GetSuspensionLength();
	state.AngularVelocity = wheel.GetAngularVelocity();
	state.RotationAngle = wheel.GetRotationAngle();
	state.SteerAngle = wheel.GetSteerAngle();
	state.SuspensionImpulse = wheel.GetSuspensionLambda();
	state.LongitudinalImpulse = wheel.GetLongitudinalLambda();
	state.LateralImpulse = wheel.GetLateralLambda();
	return state;
}

inline JgBodyState Vehicle_Read(World &, VehicleConstraint &vehicle, Sink<JgWheelState> out) {
	for (const Wheel *wheel : vehicle.GetWheels()) {
		JgWheelState state = StateOf(*wheel);
		state.LongitudinalSlip = static_cast<const WheelWV *>(wheel)->mLongitudinalSlip;
		state.LateralSlip = static_cast<const WheelWV *>(wheel)->mLateralSlip;
		out.Add(state);
	}
	return StateOf(*vehicle.GetVehicleBody());
}

inline void Vehicle_SetDriverInput(World &, VehicleConstraint &vehicle, JgDriverInput input) {
	Wheeled(vehicle).SetDriverInput(input.Forward, input.Right, input.Brake, input.HandBrake);
}

inline void Assign(LinearCurve &curve, Span<JgCurvePoint> points) {
	curve.Clear();
	for (JgCurvePoint point : points) curve.AddPoint(point.X, point.Y);
}

inline void Vehicle_SetWheelFriction(World &, VehicleConstraint &vehicle, int wheel, Span<JgCurvePoint> longitudinal, Span<JgCurvePoint> lateral) {
	// Each wheel was given settings of its own, so no other wheel sees the change.
	auto *settings = const_cast<WheelSettingsWV *>(static_cast<WheelWV *>(vehicle.GetWheel(wheel))->GetSettings());
	Assign(settings->mLongitudinalFriction, longitudinal);
	Assign(settings->mLateralFriction, lateral);
}

inline void Vehicle_SetWheelSpeed(World &, VehicleConstraint &vehicle, int wheel, float speed) { vehicle.GetWheel(wheel)->SetAngularVelocity(speed); }

inline void Vehicle_SetCollisionTestSteps(World &, VehicleConstraint &vehicle, int active, int inactive) {
	vehicle.SetNumStepsBetweenCollisionTestActive(active);
	vehicle.SetNumStepsBetweenCollisionTestInactive(inactive);
}

} // namespace jg
