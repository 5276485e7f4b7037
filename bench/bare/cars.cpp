// The benchmark's cars on Jolt alone: a tick is SetDriverInput for each car, and one step.
// bench/bare.go compiles this, and writes the scene file that is its one argument.

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Vehicle/WheeledVehicleController.h>
#include <Jolt/RegisterTypes.h>

#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

using namespace JPH;

// Scene holds the numbers of each name. Lines with the same name add up.
using Scene = std::map<std::string, std::vector<float>>;

constexpr ObjectLayer cGround = 0, cMoving = 1, cLayers = 2;
// The limits of a default world in the kit.
constexpr uint cMaxBodies = 10240, cMaxBodyPairs = 65536, cMaxContacts = 10240;

// Row lets a structured binding name consecutive numbers.
template <size_t Count> std::array<float, Count> Row(const Scene &scene, const char *name, size_t row = 0) {
	std::array<float, Count> numbers;
	for (size_t i = 0; i < Count; ++i) numbers[i] = scene.at(name).at(row * Count + i);
	return numbers;
}

static Scene ReadScene(const char *path) {
	Scene scene;
	std::ifstream file(path);
	for (std::string name, line; file >> name && std::getline(file, line);) {
		std::istringstream numbers(line);
		for (double number; numbers >> number;) scene[name].push_back(float(number));
	}
	return scene;
}

static void AddGround(const Scene &scene, PhysicsSystem &system) {
	auto [side, blockSize, friction] = Row<3>(scene, "ground");
	for (size_t i = 0; i < scene.at("chunks").size() / 2; ++i) {
		auto [x, z] = Row<2>(scene, "chunks", i);
		// The kit puts a ring of holes round a heightfield.
		size_t inner = size_t(side), outer = inner + 2;
		std::vector<float> padded(outer * outer, HeightFieldShapeConstants::cNoCollisionValue);
		for (size_t row = 0; row < inner; ++row)
			std::copy_n(&scene.at("heights")[(i * inner + row) * inner], inner, &padded[(row + 1) * outer + 1]);
		HeightFieldShapeSettings field(padded.data(), Vec3(-1, 0, -1), Vec3::sOne(), uint(outer));
		field.mActiveEdgeCosThresholdAngle = 0;
		field.mBlockSize = uint(blockSize);
		BodyCreationSettings body(field.Create().Get(), RVec3(x, 0, z), Quat::sIdentity(), EMotionType::Static, cGround);
		body.mFriction = friction;
		system.GetBodyInterfaceNoLock().CreateAndAddBody(body, EActivation::DontActivate);
	}
}

static BodyCreationSettings Chassis(const Scene &scene) {
	auto [hx, hy, hz, rounding, rise, drop] = Row<6>(scene, "box");
	auto [mass, friction, restitution, angularDamping] = Row<4>(scene, "body");
	auto *box = new RotatedTranslatedShape(Vec3(0, rise, 0), Quat::sIdentity(), new BoxShape(Vec3(hx, hy, hz), rounding));
	BodyCreationSettings body(new OffsetCenterOfMassShape(box, Vec3(0, -drop, 0)), RVec3::sZero(), Quat::sIdentity(), EMotionType::Dynamic, cMoving);
	body.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
	body.mMassPropertiesOverride.mMass = mass;
	body.mFriction = friction;
	body.mRestitution = restitution;
	body.mAngularDamping = angularDamping;
	body.mAllowSleeping = false;
	return body;
}

static LinearCurve Curve(const std::vector<float> &numbers) {
	LinearCurve curve;
	for (size_t i = 0; i < numbers.size(); i += 2) curve.AddPoint(numbers[i], numbers[i + 1]);
	return curve;
}

static WheelSettingsWV *NewWheel(const Scene &scene, float side, bool isFront) {
	auto [x, y, z] = Row<3>(scene, "mount");
	auto [radius, width, inertia, steer, brake, handbrake] = Row<6>(scene, "wheel");
	auto [shortest, longest, frequency, damping] = Row<4>(scene, "spring");
	auto *wheel = new WheelSettingsWV;
	wheel->mPosition = Vec3(side * x, y, isFront ? z : -z);
	wheel->mRadius = radius;
	wheel->mWidth = width;
	wheel->mInertia = inertia;
	wheel->mMaxSteerAngle = isFront ? steer : 0;
	wheel->mMaxBrakeTorque = brake;
	wheel->mMaxHandBrakeTorque = isFront ? 0 : handbrake;
	wheel->mSuspensionMinLength = shortest;
	wheel->mSuspensionMaxLength = longest;
	wheel->mSuspensionSpring = {ESpringMode::FrequencyAndDamping, frequency, damping};
	wheel->mLongitudinalFriction = Curve(scene.at("longCurve"));
	wheel->mLateralFriction = Curve(scene.at("latCurve"));
	return wheel;
}

static WheeledVehicleControllerSettings *NewDrivetrain(const Scene &scene) {
	auto [torque, idle, limit] = Row<3>(scene, "engine");
	auto [forward, reverse, shiftDown, shiftUp, clutch] = Row<5>(scene, "gearbox");
	auto *drivetrain = new WheeledVehicleControllerSettings;
	drivetrain->mEngine.mMaxTorque = torque;
	drivetrain->mEngine.mMinRPM = idle;
	drivetrain->mEngine.mMaxRPM = limit;
	drivetrain->mTransmission.mGearRatios = {forward};
	drivetrain->mTransmission.mReverseGearRatios = {reverse};
	drivetrain->mTransmission.mShiftDownRPM = shiftDown;
	drivetrain->mTransmission.mShiftUpRPM = shiftUp;
	drivetrain->mTransmission.mClutchStrength = clutch;
	for (size_t i = 0; i < scene.at("differentials").size() / 3; ++i) {
		auto [left, right, share] = Row<3>(scene, "differentials", i);
		VehicleDifferentialSettings &differential = drivetrain->mDifferentials.emplace_back();
		differential.mLeftWheel = int(left);
		differential.mRightWheel = int(right);
		differential.mEngineTorqueRatio = share;
	}
	return drivetrain;
}

// The cars share their shape, settings and tester, which is the kindest to the caches.
static std::vector<VehicleConstraint *> AddCars(const Scene &scene, PhysicsSystem &system) {
	VehicleConstraintSettings settings;
	settings.mMaxPitchRollAngle = scene.at("maxPitchRoll")[0];
	settings.mController = NewDrivetrain(scene);
	for (int axle = 0; axle < 2; ++axle) {
		for (float side : {-1.0f, 1.0f}) settings.mWheels.push_back(NewWheel(scene, side, axle == 0));
		settings.mAntiRollBars.push_back({2 * axle, 2 * axle + 1, scene.at("antiRoll")[0]});
	}
	Ref<VehicleCollisionTester> tester = new VehicleCollisionTesterCastSphere(cMoving, scene.at("castRadius")[0]);
	BodyCreationSettings chassis = Chassis(scene);

	std::vector<VehicleConstraint *> cars;
	for (size_t i = 0; i < scene.at("spawns").size() / 3; ++i) {
		auto [x, y, z] = Row<3>(scene, "spawns", i);
		chassis.mPosition = RVec3(x, y, z);
		Body &body = *system.GetBodyInterfaceNoLock().CreateBody(chassis);
		system.GetBodyInterfaceNoLock().AddBody(body.GetID(), EActivation::Activate);
		VehicleConstraint *car = cars.emplace_back(new VehicleConstraint(body, settings));
		car->SetVehicleCollisionTester(tester);
		system.AddConstraint(car);
		system.AddStepListener(car);
	}
	return cars;
}

// Serve answers "speed" with the cars' mean in m/s, and any other line with one round's processor time in ms a tick.
static void Serve(const Scene &scene, PhysicsSystem &system) {
	AddGround(scene, system);
	std::vector<VehicleConstraint *> cars = AddCars(scene, system);
	system.OptimizeBroadPhase();
	TempAllocatorImpl temp(16 << 20);
	JobSystemSingleThreaded jobs(cMaxPhysicsJobs);
	auto run = [&, dt = scene.at("dt")[0], input = Row<2>(scene, "input")](float ticks) {
		for (int tick = 0; tick < ticks; ++tick) {
			for (VehicleConstraint *car : cars) static_cast<WheeledVehicleController *>(car->GetController())->SetDriverInput(input[0], input[1], 0, 0);
			system.Update(dt, 1, &temp, &jobs);
		}
	};

	auto [warmTicks, ticksPerRound] = Row<2>(scene, "ticks");
	run(warmTicks);
	std::cout << "ready" << std::endl;
	for (std::string request; std::getline(std::cin, request);) {
		double answer = 0;
		if (request == "speed") {
			for (VehicleConstraint *car : cars) answer += (car->GetVehicleBody()->GetLinearVelocity() * Vec3(1, 0, 1)).Length() / cars.size();
		} else {
			std::clock_t start = std::clock();
			run(ticksPerRound);
			answer = 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / ticksPerRound;
		}
		std::cout << answer << std::endl;
	}
}

int main(int argc, char **argv) {
	if (argc != 2) {
		std::cerr << "usage: cars SCENE_FILE\n";
		return 2;
	}
	RegisterDefaultAllocator();
	Factory::sInstance = new Factory;
	RegisterTypes();

	ObjectLayerPairFilterTable pairs(cLayers);
	BroadPhaseLayerInterfaceTable trees(cLayers, cLayers);
	for (ObjectLayer layer : {cGround, cMoving}) {
		pairs.EnableCollision(cMoving, layer);
		trees.MapObjectToBroadPhaseLayer(layer, BroadPhaseLayer(layer));
	}
	ObjectVsBroadPhaseLayerFilterTable layerVsTree(trees, cLayers, pairs, cLayers);
	PhysicsSystem system;
	system.Init(cMaxBodies, 0, cMaxBodyPairs, cMaxContacts, trees, layerVsTree, pairs);
	Serve(ReadScene(argv[1]), system);
}
