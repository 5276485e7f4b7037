//go:build ignore

#pragma once

#include "body.hpp"
#include "rebase.hpp"
#include "wheelpool.hpp"

#include <Jolt/Physics/Vehicle/VehicleCollisionTester.h>

#include <algorithm>

namespace jg {

enum class Drive { Wheeled, Tracked, Motorcycle };

// Vehicle adds what Jolt's constraint does not give back: its controller's class and its tester's settings.
class Vehicle final : public VehicleConstraint {
public:
	Vehicle(Body &chassis, const VehicleConstraintSettings &settings, Drive drive, const spec::TesterSettings &tester)
		: VehicleConstraint(chassis, settings), mDrive(drive), mGround(chassis.GetID()), mTester(tester) {
		SetVehicleCollisionTester(NewTester());
	}

	Vec3 TesterUp() const { return mTester.mUp; }

	void SetTesterLayer(ObjectLayer layer) {
		mTester.mLayer = layer;
		SetVehicleCollisionTester(NewTester());
	}

	void SetTesterUp(Vec3 up) {
		if (up == mTester.mUp) return;
		mTester.mUp = up;
		SetVehicleCollisionTester(NewTester());
	}

	void SetGravity(Vec3 gravity) {
		OverrideGravity(gravity);
		if (GetPreStepCallback() == nullptr) SetPreStepCallback([this](VehicleConstraint &, const PhysicsStepListenerContext &step) { TakeBackWeight(step); });
	}

	// Jolt would cast the wheels and run the drivetrain of a disabled vehicle. Its own gravity needs the step, though.
	bool NeedsStep() const { return GetEnabled() || IsGravityOverridden(); }

	void SetListening(PhysicsSystem &system, bool listening) {
		if (listening == mListening) return;
		mListening = listening;
		if (listening) system.AddStepListener(this);
		else system.RemoveStepListener(this);
	}

	const Drive mDrive;

private:
	// Jolt solves what is under a wheel as a rigid body, so wheels look through soft ones.
	struct GroundFilter final : IgnoreSingleBodyFilter {
		using IgnoreSingleBodyFilter::IgnoreSingleBodyFilter;
		bool ShouldCollideLocked(const Body &body) const override { return body.IsRigidBody(); }
	};

	// Jolt adds the weight before every collision step but clears forces only after the last, so it would pile up.
	void TakeBackWeight(const PhysicsStepListenerContext &step) {
		if (!IsGravityOverridden()) return;
		Body &chassis = *GetVehicleBody();
		if (!step.mIsFirstStep) chassis.AddForce(-mWeight);
		mWeight = chassis.IsActive() ? GetGravityOverride() / chassis.GetMotionProperties()->GetInverseMass() : Vec3::sZero();
	}

	VehicleCollisionTester *NewTester() const {
		VehicleCollisionTester *tester;
		switch (mTester.mKind) {
		case spec::TesterKind::Sphere: tester = new VehicleCollisionTesterCastSphere(mTester.mLayer, mTester.mRadius, mTester.mUp, mTester.mMaxSlopeAngle); break;
		case spec::TesterKind::Cylinder: tester = new VehicleCollisionTesterCastCylinder(mTester.mLayer, mTester.mConvexRadiusFraction); break;
		default: tester = new VehicleCollisionTesterRay(mTester.mLayer, mTester.mUp, mTester.mMaxSlopeAngle);
		}
		tester->SetBodyFilter(&mGround);
		return tester;
	}

	bool mListening = false;
	GroundFilter mGround;
	spec::TesterSettings mTester;
	Vec3 mWeight = Vec3::sZero();
};

// These name members that Jolt protects and has no accessors for.
struct WheelMembers : Wheel {
	static constexpr auto cContactPosition = &WheelMembers::mContactPosition;
	static constexpr auto cContactNormal = &WheelMembers::mContactNormal;
	static constexpr auto cContactLateral = &WheelMembers::mContactLateral;
};
struct LeanMembers : MotorcycleController {
	static constexpr auto cTarget = &LeanMembers::mTargetLean;
	static constexpr auto cIntegral = &LeanMembers::mLeanSpringIntegratedDeltaAngle;
};

// Vehicles lists a world's vehicles, and saves what Jolt leaves out of their state.
struct Vehicles final : Topic {
	void BeforeStep(Step &step) override {
		for (Vehicle *vehicle : mAll) vehicle->SetListening(step.mSystem, vehicle->NeedsStep());
	}

	void SaveState(StateRecorder &out) const override {
		for (const Vehicle *vehicle : mAll) {
			out.Write(vehicle->IsGravityOverridden());
			out.Write(vehicle->GetGravityOverride());
			out.Write(vehicle->GetVehicleBody()->GetMotionPropertiesUnchecked()->GetGravityFactor());
			out.Write(vehicle->TesterUp());
			if (vehicle->mDrive != Drive::Motorcycle) continue;
			const auto &lean = *static_cast<const MotorcycleController *>(vehicle->GetController());
			out.Write(lean.*LeanMembers::cIntegral);
			out.Write(lean.IsLeanControllerEnabled());
			out.Write(lean.IsLeanSteeringLimitEnabled());
		}
	}

	void RestoreState(StateRecorder &in) override {
		for (Vehicle *vehicle : mAll) {
			bool overridden = Next<bool>(in);
			Vec3 gravity = Next<Vec3>(in);
			float factor = Next<float>(in);
			// An override changes the gravity factor, which is otherwise a setting that a restore leaves alone.
			if (overridden || vehicle->IsGravityOverridden()) {
				if (overridden) vehicle->OverrideGravity(gravity);
				else vehicle->ResetGravityOverride();
				vehicle->GetVehicleBody()->GetMotionPropertiesUnchecked()->SetGravityFactor(factor);
			}
			vehicle->SetTesterUp(Next<Vec3>(in));
			if (vehicle->mDrive != Drive::Motorcycle) continue;
			auto &lean = *static_cast<MotorcycleController *>(vehicle->GetController());
			in.Read(lean.*LeanMembers::cIntegral);
			lean.EnableLeanController(Next<bool>(in));
			lean.EnableLeanSteeringLimit(Next<bool>(in));
		}
	}

	template <class T> static T Next(StateRecorder &in) {
		T value{};
		in.Read(value);
		return value;
	}

	Array<Vehicle *> mAll;
	WheelPool mWheels;
};

inline Vehicle &Own(VehicleConstraint &vehicle) { return static_cast<Vehicle &>(vehicle); }
inline bool IsTracked(VehicleConstraint &vehicle) { return Own(vehicle).mDrive == Drive::Tracked; }
inline WheeledVehicleController &Wheeled(VehicleConstraint &vehicle) { return *static_cast<WheeledVehicleController *>(vehicle.GetController()); }
inline TrackedVehicleController &Tracked(VehicleConstraint &vehicle) { return *static_cast<TrackedVehicleController *>(vehicle.GetController()); }
inline MotorcycleController &Motorcycle(World &, VehicleConstraint &vehicle) { return static_cast<MotorcycleController &>(Wheeled(vehicle)); }
inline VehicleEngine &Engine(World &, VehicleConstraint &vehicle) { return IsTracked(vehicle) ? Tracked(vehicle).GetEngine() : Wheeled(vehicle).GetEngine(); }
inline VehicleTransmission &Transmission(World &, VehicleConstraint &vehicle) {
	return IsTracked(vehicle) ? Tracked(vehicle).GetTransmission() : Wheeled(vehicle).GetTransmission();
}

// AddVehicle takes any settings that include the vehicle field set. The PhysicsSystem holds the only reference to the result.
template <class Settings, class Controller>
VehicleConstraint *AddVehicle(World &world, BodyID id, Settings &settings, Controller *controller, Drive drive, Failure failure) {
	controller->mEngine = settings.mEngine;
	controller->mTransmission = settings.mTransmission;
	settings.mJolt.mController = controller;
	Body &chassis = world.BodyOf(id);
	if (!chassis.IsRigidBody() || chassis.GetMotionProperties()->GetInverseMass() == 0) {
		failure.Set("a chassis must be a rigid body that is free to move along some axis");
		return nullptr;
	}
	settings.mTester.mLayer = world.mLayers.Resolve(settings.mTester.mLayer, true);
	auto *vehicle = new Vehicle(chassis, settings.mJolt, drive, settings.mTester);
	world.mSystem.AddConstraint(vehicle);
	Vehicles &vehicles = world.State<Vehicles>();
	vehicles.mAll.push_back(vehicle);
	if (drive != Drive::Tracked)
		for (Wheel *wheel : vehicle->GetWheels()) vehicles.mWheels.Give(*wheel, wheel->GetSettings());
	return vehicle;
}

inline VehicleConstraint *World_CreateWheeledVehicle(World &world, BodyID chassis, spec::WheeledVehicleSettings &settings, Failure failure) {
	auto *controller = new WheeledVehicleControllerSettings;
	controller->mDifferentials = settings.mDifferentials;
	controller->mDifferentialLimitedSlipRatio = settings.mDifferentialLimitedSlipRatio;
	return AddVehicle(world, chassis, settings, controller, Drive::Wheeled, failure);
}

inline VehicleConstraint *World_CreateMotorcycle(World &world, BodyID chassis, spec::MotorcycleSettings &settings, Failure failure) {
	auto *controller = new MotorcycleControllerSettings(settings.mLean);
	controller->mDifferentials = settings.mDifferentials;
	for (const WheelSettingsWV &wheel : settings.mWheels) settings.mJolt.mWheels.push_back(new WheelSettingsWV(wheel));
	return AddVehicle(world, chassis, settings, controller, Drive::Motorcycle, failure);
}

// AddTrack appends a track's wheels to the vehicle's, and returns the track with their indices.
inline VehicleTrackSettings AddTrack(VehicleConstraintSettings &vehicle, const spec::TrackSettings &settings) {
	VehicleTrackSettings track = settings.mJolt;
	track.mDrivenWheel = uint(vehicle.mWheels.size()) + settings.mDrivenWheel;
	for (const WheelSettingsTV &wheel : settings.mWheels) {
		track.mWheels.push_back(uint(vehicle.mWheels.size()));
		vehicle.mWheels.push_back(new WheelSettingsTV(wheel));
	}
	return track;
}

inline VehicleConstraint *World_CreateTrackedVehicle(World &world, BodyID chassis, spec::TrackedVehicleSettings &settings, Failure failure) {
	auto *controller = new TrackedVehicleControllerSettings;
	controller->mTracks[int(ETrackSide::Left)] = AddTrack(settings.mJolt, settings.mLeft);
	controller->mTracks[int(ETrackSide::Right)] = AddTrack(settings.mJolt, settings.mRight);
	return AddVehicle(world, chassis, settings, controller, Drive::Tracked, failure);
}

inline void World_RemoveVehicle(World &world, VehicleConstraint *vehicle) {
	Array<Vehicle *> &all = world.State<Vehicles>().mAll;
	all.erase(std::find(all.begin(), all.end(), vehicle));
	if (vehicle->IsGravityOverridden()) vehicle->ResetGravityOverride(); // Or the chassis would float.
	Own(*vehicle).SetListening(world.mSystem, false);
	world.mSystem.RemoveConstraint(vehicle);
}

inline void World_RebaseVehicles(World &world, Quat rotation, Vec3 translation) {
	Vehicles *vehicles = world.Find<Vehicles>();
	if (vehicles == nullptr) return;
	Frame frame{rotation, translation};
	auto turn = [&](Vec3 &direction) { direction = frame.Direction(direction); };
	for (Vehicle *vehicle : vehicles->mAll) {
		// The next step starts from these when it skips a collision test, and for a motorcycle's lean.
		for (Wheel *wheel : vehicle->GetWheels()) {
			if (!wheel->HasContact()) continue;
			wheel->*WheelMembers::cContactPosition = frame.Point(wheel->GetContactPosition());
			turn(wheel->*WheelMembers::cContactNormal);
			turn(wheel->*WheelMembers::cContactLateral);
		}
		if (!frame.Turns()) continue;
		if (vehicle->IsGravityOverridden()) vehicle->OverrideGravity(frame.Direction(vehicle->GetGravityOverride()));
		vehicle->SetTesterUp(frame.Direction(vehicle->TesterUp()).Normalized());
		if (vehicle->mDrive == Drive::Motorcycle) turn(Motorcycle(world, *vehicle).*LeanMembers::cTarget);
	}
}

inline void ReadWheel(const Wheel &wheel, bool tracked, JgWheelState &state) {
	state = {};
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
	if (tracked) return;
	state.LongitudinalSlip = static_cast<const WheelWV &>(wheel).mLongitudinalSlip;
	state.LateralSlip = static_cast<const WheelWV &>(wheel).mLateralSlip;
}

inline JgBodyState Vehicle_Read(World &, VehicleConstraint &vehicle, Sink<JgWheelState> out) {
	for (const Wheel *wheel : vehicle.GetWheels())
		if (JgWheelState *state = out.Next()) ReadWheel(*wheel, IsTracked(vehicle), *state);
	return StateOf(*vehicle.GetVehicleBody());
}

inline void Vehicle_AppendWheelPoses(World &, VehicleConstraint &vehicle, Sink<JgWheelPose> out) {
	for (uint wheel = 0; wheel < vehicle.GetWheels().size(); ++wheel) {
		RMat44 transform = vehicle.GetWheelWorldTransform(wheel, Vec3::sAxisY(), Vec3::sAxisX());
		out.Add({Out(transform.GetTranslation()), Out(transform.GetQuaternion().Normalized())});
	}
}

// TrackRatio is a track's share of full speed when steering so far towards its side. Jolt divides by it, so it is never 0.
inline float TrackRatio(float steering) {
	constexpr float cStill = 1e-3f;
	float ratio = 1 - 2 * max(steering, 0.0f);
	return abs(ratio) < cStill ? cStill : ratio;
}

inline void Vehicle_SetDriverInput(World &, VehicleConstraint &vehicle, JgDriverInput input) {
	if (IsTracked(vehicle)) Tracked(vehicle).SetDriverInput(input.Forward, TrackRatio(-input.Right), TrackRatio(input.Right), max(input.Brake, input.HandBrake));
	else Wheeled(vehicle).SetDriverInput(input.Forward, input.Right, input.Brake, input.HandBrake);
}

inline void Vehicle_SetGear(World &world, VehicleConstraint &vehicle, int gear, float clutch) { Transmission(world, vehicle).Set(gear, clutch); }

inline void Vehicle_SetGravity(World &, VehicleConstraint &vehicle, Vec3 gravity) { Own(vehicle).SetGravity(gravity); }

inline void Vehicle_ClearGravity(World &, VehicleConstraint &vehicle) {
	if (vehicle.IsGravityOverridden()) vehicle.ResetGravityOverride();
}

inline void Vehicle_SetTesterLayer(World &world, VehicleConstraint &vehicle, ObjectLayer layer) { Own(vehicle).SetTesterLayer(world.mLayers.Resolve(layer, true)); }

inline void Vehicle_SetTesterUp(World &, VehicleConstraint &vehicle, Vec3 up) { Own(vehicle).SetTesterUp(up); }

inline void Assign(LinearCurve &curve, Span<JgCurvePoint> points) {
	curve.Clear();
	for (JgCurvePoint point : points) curve.AddPoint(point.X, point.Y);
}

inline void Vehicle_SetWheelFriction(World &world, VehicleConstraint &vehicle, int wheel, Span<JgCurvePoint> longitudinal, Span<JgCurvePoint> lateral) {
	auto *settings = new WheelSettingsWV(*static_cast<WheelWV *>(vehicle.GetWheel(wheel))->GetSettings());
	Assign(settings->mLongitudinalFriction, longitudinal);
	Assign(settings->mLateralFriction, lateral);
	world.State<Vehicles>().mWheels.Give(*vehicle.GetWheel(wheel), settings);
}

inline void Flatten(LinearCurve &curve, float value) {
	curve.Clear();
	curve.AddPoint(0, value);
}

inline void Vehicle_ControlWheels(World &, VehicleConstraint &vehicle, Span<JgWheelControl> controls) {
	uint index = 0;
	for (const JgWheelControl &control : controls) {
		auto &wheel = *static_cast<WheelWV *>(vehicle.GetWheel(index++));
		WheelSettingsWV &settings = WheelPool::Own(wheel);
		wheel.SetAngularVelocity(control.Speed);
		settings.mMaxSteerAngle = control.MaxSteerAngle;
		settings.mMaxBrakeTorque = control.MaxBrakeTorque;
		Flatten(settings.mLongitudinalFriction, control.LongitudinalFriction);
		Flatten(settings.mLateralFriction, control.LateralFriction);
	}
}

inline void Vehicle_AppendRawState(World &, VehicleConstraint &vehicle, Sink<uint8_t> out) {
	StateWriter writer([&](const uint8_t *bytes, size_t count) { out.Add(bytes, count); });
	vehicle.SaveState(writer);
}

inline void Vehicle_RestoreRawState(World &world, VehicleConstraint &vehicle, Span<uint8_t> state, Failure failure) {
	size_t size = 0;
	StateWriter counter([&](const uint8_t *, size_t count) { size += count; });
	vehicle.SaveState(counter);
	if (size != state.size()) {
		failure.Set("the bytes are not the state of such a vehicle");
		return;
	}
	StateReader reader(state);
	vehicle.RestoreState(reader);
	VehicleTransmission &gearbox = Transmission(world, vehicle);
	if (gearbox.GetCurrentGear() > int(gearbox.mGearRatios.size()) || gearbox.GetCurrentGear() < -int(gearbox.mReverseGearRatios.size())) gearbox.Set(0, 1);
}

inline void Vehicle_SetWheelSpeed(World &, VehicleConstraint &vehicle, int wheel, float speed) {
	if (!IsTracked(vehicle)) return vehicle.GetWheel(wheel)->SetAngularVelocity(speed);

	auto radius = [&](uint index) { return vehicle.GetWheel(index)->GetSettings()->mRadius; };
	VehicleTracks &tracks = Tracked(vehicle).GetTracks();
	VehicleTrack &track = tracks[uint(wheel) < tracks[0].mWheels.size() ? 0 : 1];
	float tread = speed * radius(wheel);
	track.mAngularVelocity = tread / radius(track.mDrivenWheel);
	for (uint index : track.mWheels) vehicle.GetWheel(index)->SetAngularVelocity(tread / radius(index));
}

inline void Vehicle_SetCollisionTestSteps(World &, VehicleConstraint &vehicle, int active, int inactive) {
	vehicle.SetNumStepsBetweenCollisionTestActive(active);
	vehicle.SetNumStepsBetweenCollisionTestInactive(inactive);
}

} // namespace jg
